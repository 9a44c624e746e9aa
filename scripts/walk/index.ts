// `npm run walk -- [--only PATTERN] [--shots FOLDER]`: every screen of the demo, in both languages, with scripts on
// and off, wide and narrow. It fails on a dead link, a console error, a CSP violation, an axe finding, untranslated
// text, a page wider than its window, a focus that does not show, or a screen over its budget.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Browser, chromium } from "playwright";
import { miss } from "../harness/figures.ts";
import { findBrowser } from "../harness/find-browser.ts";
import { PASSWORD, withServer } from "../harness/server-process.ts";
import { overBudget, weigh } from "./budget.ts";
import { crawl, type Screen, traitsOf } from "./crawl.ts";
import { inspect, keyboardFaults, type Way } from "./inspect.ts";

const RECORDS = 6;

const WAYS: Way[] = [
  { language: "zh", scripts: true, width: 1366 },
  { language: "en", scripts: true, width: 390 },
  { language: "zh", scripts: false, width: 390 },
  { language: "en", scripts: false, width: 1366 },
];

const { values } = parseArgs({ options: { only: { type: "string", default: "" }, shots: { type: "string" } } });

/** A screen that several accounts share is opened as the first of them. */
function distinct(screens: readonly Screen[]): Screen[] {
  const seen = new Set<string>();
  return screens.filter(({ address }) => {
    const traits = traitsOf(address).filter((trait) => /\?(id|remove|edit|\w+=.*)?$/.test(trait) && !seen.has(trait));
    for (const trait of traits) seen.add(trait);
    return traits.length > 0 && new RegExp(values.only).test(address);
  });
}

async function walk(browser: Browser, baseURL: string, screens: readonly Screen[], way: Way): Promise<void> {
  const { language, scripts, width } = way;
  const viewport = { width, height: 768 };
  const context = await browser.newContext({ baseURL, locale: language, javaScriptEnabled: scripts, viewport });
  const page = await context.newPage();
  for (const { account, user, address } of screens) {
    await context.clearCookies();
    await context.addCookies(user.cookies().map((cookie) => ({ ...cookie, url: baseURL })));
    const faults = await inspect(page, address, way).catch((error: unknown) => [String(error)]);
    const name = `${address
      .replace(/[\da-f-]{36}|%\w\w/g, "")
      .replace(/\W+/g, "-")
      .slice(1, 80)}.${language}.${width}.png`;
    if (values.shots) await page.screenshot({ path: join(values.shots, name), fullPage: true });
    if (way === WAYS[0]) faults.push(...(await keyboardFaults(page)));
    for (const fault of new Set(faults))
      miss(`${address} (${account}, ${language}, ${width} px, scripts ${scripts ? "on" : "off"}): ${fault}`);
  }
  await context.close();
}

await withServer("demo", async ({ url }) => {
  const { screens, faults } = await crawl(url, PASSWORD, RECORDS);
  const weights = screens.map(weigh);
  for (const fault of new Set([...faults, ...weights.flatMap(overBudget)])) miss(fault);
  for (const part of ["page", "scripts", "scriptsInGzip"] as const) {
    const sorted = weights.toSorted((a, b) => a[part] - b[part]);
    console.log(
      `${part}: ${sorted[0]?.[part]} to ${sorted.at(-1)?.[part]} bytes, the most at ${sorted.at(-1)?.address}`,
    );
  }

  const chosen = distinct(screens);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  await Promise.all(WAYS.map((way) => walk(browser, url, chosen, way))).finally(() => browser.close());
  console.log(`${screens.length} pages were fetched, and ${chosen.length} screens opened in ${WAYS.length} ways each.`);
});
