import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { packagePath } from "#platform/package-files.ts";
import { launch, run, serve } from "../support/command.ts";
import { scratchFolder } from "../support/data.ts";
import { policyText } from "../support/documents.ts";

const CHINESE = { LC_ALL: "zh_CN.UTF-8" };

function folder() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

it.each([
  [{ LC_ALL: undefined, LC_MESSAGES: undefined, LANG: "zh_CN.UTF-8" }, "用法："],
  [{ LC_ALL: undefined, LC_MESSAGES: "zh_TW.UTF-8", LANG: "en_US.UTF-8" }, "用法："],
  [{ LC_ALL: "C", LANG: "zh_CN.UTF-8" }, "Usage:"],
  [{ LC_ALL: "ja_JP.UTF-8" }, "Usage:"],
])("under %j the usage begins with %s", async (env, start) => {
  expect((await run(["--help"], env)).stdout.slice(0, start.length)).toBe(start);
});

describe("under a Chinese locale", () => {
  it("the usage has the same commands and flags", async () => {
    const namesIn = async (env) => (await run(["--help"], env)).stdout.match(/^ {2}[a-z-]+|--[a-z-]+/gm);
    expect(await namesIn(CHINESE)).toEqual(await namesIn({}));
  });

  it.each([
    [["frobnicate"], {}, "没有“frobnicate”这个命令"],
    [["review", "--jsno"], {}, "此命令没有 --jsno 选项"],
    [["review", "--kind"], {}, "选项 --kind 缺少值"],
    [["review", "--json=1"], {}, "选项 --json 不能带值"],
    [["openapi", "more"], {}, "此命令不接受参数“more”"],
    [["restore", "--check", "none.tar"], {}, "none.tar 不存在"],
    [["read"], { PORT: "70000", LLM_EXTRA_BODY: "[" }, /^以下配置有误：\n {2}PORT: .*过大.*\n {2}LLM_EXTRA_BODY: 应为/],
    [["read"], { LLM_BASE_URL: "http://localhost/" }, "LLM_MODEL: 已设置 LLM_BASE_URL"],
  ])("%j with %j is refused in Chinese", async (args, env, message) => {
    const { code, stderr } = await run(args, { ...CHINESE, ...env });
    expect(stderr).toMatch(message);
    expect(code).toBe(2);
  });

  it("a review is worded in Chinese, and its JSON does not change", async () => {
    const file = join(folder(), "a.txt");
    writeFileSync(file, policyText());
    const { code, stdout } = await run(["review", file, "缺失"], CHINESE);
    expect(code).toBe(1);
    expect(stdout).toContain("已分析，高风险");
    expect(stdout).toContain("缺失: 分析失败");
    expect(stdout.replace(file, "")).not.toMatch(/[a-z]{3}/);

    const args = ["review", "--json", "--explain", file, "缺失"];
    expect(await run(args, CHINESE)).toEqual(await run(args));
  });

  it("a command speaks Chinese although the server that does its work does not", async () => {
    const data = { DATA_DIR: join(folder(), "data") };
    const env = { ...data, ...CHINESE };
    const file = join(folder(), "backup.tar");
    await serve(data);
    expect((await run(["reset-password"], env)).stdout).toMatch(/^用户名：admin\n密码： +\w+\n$/);
    expect(await run(["reset-password", "nobody"], env)).toMatchObject({ code: 1, stderr: "没有“nobody”这个用户。\n" });
    expect((await run(["serve", "--no-portal"], env)).stderr).toContain("另一个 fair-review 进程");
    expect((await run(["backup", file], env)).stdout).toContain(`已备份到 ${file}`);
    expect((await run(["restore", "--check", file], env)).stdout).toContain("完好");
    writeFileSync(file, readFileSync(file).subarray(0, 2000));
    expect((await run(["restore", "--check", file], env)).stderr).toContain("已损坏：文件不完整");
  });

  it("the launcher words its steps and their failure", async () => {
    const checkout = folder();
    cpSync(packagePath("bin"), join(checkout, "bin"), { recursive: true });
    for (const name of ["server", "node_modules"]) mkdirSync(join(checkout, name));
    for (const name of ["package.json", "package-lock.json", "node_modules/.package-lock.json"])
      writeFileSync(join(checkout, name), '{ "type": "module", "packages": {} }');
    const launcher = relative(packagePath("."), join(checkout, "bin/fair-review.js"));
    const { code, stderr } = await launch(launcher, ["--help"], CHINESE).ended;
    expect(stderr).toMatch(/^正在构建后台服务…\n.*构建后台服务失败，原因见上方。\n$/s);
    expect(code).toBe(1);
  });
});
