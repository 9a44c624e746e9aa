import { expect, it } from "vitest";
import { overBudget, weigh } from "../../scripts/walk/budget.ts";
import { crawl } from "../../scripts/walk/crawl.ts";
import { expectCleanStop, serve, tokenOf } from "../support/command.ts";

it("demo has an account for each role, and every screen is reached by a live link, marked as a sample and within its budget", async () => {
  const demo = await serve({}, ["demo"]);
  const [, password] = await demo.printed(/Password: (\w+)/);
  for (const name of ["admin", "reviewer", "drafter", "expert"]) expect(demo.output.stdout).toContain(`  ${name} `);
  expect(await tokenOf(demo.url, "expert", password)).toBeTruthy();

  const { screens, faults } = await crawl(demo.url, password, 2);
  expect(faults).toEqual([]);
  expect(screens.filter(({ html }) => !html.includes("全部为虚构的示例数据")).map(({ address }) => address)).toEqual(
    [],
  );
  const weights = screens.map(weigh);
  expect(weights.flatMap(overBudget)).toEqual([]);
  expect(Math.min(...weights.map(({ scripts }) => scripts))).toBeGreaterThan(50_000);

  const [script] = /\/assets\/libraries[\w-]+\.js/.exec(screens[0].html);
  for (const encoding of ["br", "gzip"]) {
    const ask = async (path) => (await fetch(demo.url + path, { headers: { "accept-encoding": encoding } })).headers;
    expect(Object.fromEntries(await ask(script))).toMatchObject({
      "content-encoding": encoding,
      "cache-control": "public, max-age=31536000, immutable",
    });
  }
  expect((await fetch(`${demo.url}/portal`)).headers.get("content-encoding")).toBe("gzip");
  await expectCleanStop(demo);
}, 600_000);
