import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { run, serve, tokenOf } from "../support/command.ts";
import { scratchFolder } from "../support/data.ts";
import { LAWFUL, LOCAL_REWARD, policyText } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";

function filesWith(contents) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return Object.entries(contents).map(([name, content]) => {
    writeFileSync(join(path, name), content);
    return join(path, name);
  });
}

const linesOf = (stdout) => stdout.trim().split("\n").map(JSON.parse);

describe("review", () => {
  it("prints one line of JSON for each file, and exits with 0 when all were read whole", async () => {
    const files = filesWith({ "a.docx": makeDocx(policyText().split("\n")), "b.txt": LAWFUL });
    const { code, stdout } = await run(["review", "--json", ...files]);
    const [flagged, clean] = linesOf(stdout);
    expect(code).toBe(0);
    expect(flagged).toMatchObject({ file: files[0], status: "reviewed", risk: "high" });
    expect(flagged.findings[0]).toMatchObject({
      quote: LOCAL_REWARD,
      location: "第一条",
      standard: "measures-19-3",
      category: "costs",
      figuresRecognised: false,
    });
    expect(clean).toMatchObject({ risk: "none", findings: [] });
  });

  it("gives each finding's rewrite, and with --explain how every clause was judged", async () => {
    const [file] = filesWith({
      "a.txt": [
        "某中学物业服务项目采购文件",
        "1.具有事业单位委托的物业项目业绩的，得5分。",
        "2.具有智慧物业类软件著作权的，得2分。",
        "3.由评委酌情给分，最高5分。",
        "4.采购人不得要求供应商在本市设立分公司。",
      ].join("\n"),
    });
    const [{ findings, clauses }] = linesOf((await run(["review", "--json", "--explain", file])).stdout);
    expect(findings.map(({ rewrite }) => rewrite)).toEqual(["具有物业项目业绩的，得5分。", "", null]);
    expect(clauses.map(({ verdict }) => verdict)).toEqual(["passed", "suspected", "suspected", "suspected", "passed"]);
    const { stdout } = await run(["review", "--explain", file]);
    expect(stdout).toMatch(/Matched: sector-record, at “事业单位委托的物业项目业绩”.*\n +Score: +-?\d/);
    expect(stdout).toContain("Read as: ○○○");
  });

  it("goes on past a bad file, names its cause, and gives it no risk level", async () => {
    const files = filesWith({ "empty.txt": "", "good.txt": policyText() });
    const { code, stdout } = await run(["review", "--json", "missing.txt", ...files]);
    expect(code).toBe(1);
    expect(linesOf(stdout)).toMatchObject([
      { status: "failed", risk: null, problems: [{ key: "file.unopened" }] },
      { status: "failed", risk: null, problems: [{ key: "file.empty" }] },
      { status: "reviewed" },
    ]);
  });
});

it("read prints the text", async () => {
  const [file] = filesWith({ "a.txt": Buffer.from(`\uFEFF${policyText()}`, "utf16le") });
  expect(await run(["read", file])).toMatchObject({ code: 0, stdout: `${policyText()}\n` });
});

it.each([
  [["frobnicate"], {}, 'There is no command "frobnicate"'],
  [["review", "--jsno", "a.txt"], {}, "--jsno"],
  [["serve"], { PORT: "eighty" }, "PORT"],
  [["serve", "--jobs-only"], {}, "Set DATABASE_URL"],
  [["reset-password"], {}, "There is no data folder"],
])("refuses %j in words, not with a stack", async (args, env, words) => {
  const { code, stderr } = await run(args, env);
  expect(code).toBe(2);
  expect(stderr).toContain(words);
  expect(stderr).not.toContain("    at ");
});

it("serve prints the password once, keeps a second process out, and lets reset-password in", async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const env = { DATA_DIR: join(folder.path, "data") };
  const passwordIn = ({ stdout }) => /Password: (\w+)/.exec(stdout)?.[1];

  const server = await serve(env);
  const first = passwordIn(server.output);
  expect(await tokenOf(server.url, "admin", first)).toBeTruthy();
  expect(await run(["serve", "--no-portal"], { ...env, PORT: "0" })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Another fair-review process"),
  });

  const second = passwordIn(await run(["reset-password"], env));
  await expect(tokenOf(server.url, "admin", first)).rejects.toMatchObject({ key: "login.failed" });
  expect(await tokenOf(server.url, "admin", second)).toBeTruthy();
  expect((await run(["reset-password", "nobody"], env)).code).toBe(1);
  await server.stop();

  const third = passwordIn(await run(["reset-password", "admin"], env));
  const restarted = await serve(env);
  expect(passwordIn(restarted.output)).toBeUndefined();
  expect(await tokenOf(restarted.url, "admin", third)).toBeTruthy();
});
