import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { packagePath } from "#platform/package-files.ts";
import { setUpFault } from "#server/set-up-faults.ts";
import { launch, run } from "../support/command.ts";
import { emptyData, POSTGRES, scratchFolder } from "../support/data.ts";
import { newName, onServer, urlOf } from "../support/postgres.ts";

async function expectOneLine(env, words) {
  const { code, stderr } = await run(["serve", "--no-portal"], { PORT: "0", ...env });
  expect(stderr).toMatch(words);
  expect([code, stderr.trim().split("\n").length]).toEqual([2, 1]);
}

it("names the other half of the model's settings", () => expectOneLine({ LLM_MODEL: "any" }, /LLM_BASE_URL: Give/));

it("names a file that this user may not use, however deep the error lies", () => {
  const cause = Object.assign(new Error(), { code: "EACCES", path: "/data/files" });
  expect(setUpFault(new Error("", { cause })).en).toMatch(/\/data\/files.*chown/);
  expect(setUpFault(new Error())).toBeUndefined();
});

it.runIf(POSTGRES).each([
  ["encoding 'SQL_ASCII' locale 'C' template template0", /encoded in SQL_ASCII.*createdb/],
  ["", /lacks a right.*CREATE/],
])("refuses a database made with %j, of which the role is not the owner", async (options, words) => {
  const [name, folder] = [newName(), scratchFolder()];
  await onServer(`create role ${name} login password '${name}'`);
  await onServer(`create database ${name} ${options}`);
  onTestFinished(async () => {
    await onServer(`drop database ${name} with (force)`);
    await onServer(`drop role ${name}`).then(folder.remove);
  });
  const url = Object.assign(urlOf(name), { username: name, password: name });
  await expectOneLine({ DATA_DIR: folder.path, DATABASE_URL: url.href }, words);
});

it("starts no empty installation after a killed restore, which can then be run again", async () => {
  const { env, remove } = await emptyData();
  onTestFinished(remove);
  const args = ["restore", packagePath("tests/support/archives/schema-3.tar")];
  const mark = join(env.DATA_DIR, "restore-unfinished");
  const killed = launch("build/node/cli.js", args, env);
  await expect.poll(() => existsSync(mark), { interval: 5, timeout: 60_000 }).toBe(true);
  await killed.stop("SIGKILL");
  await expectOneLine(env, /A restore did not finish/);
  expect(await run(args, env)).toMatchObject({ code: 0 });
  expect(existsSync(mark)).toBe(false);
}, 120_000);
