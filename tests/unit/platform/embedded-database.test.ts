import fs from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, it, vi } from "vitest";
import { openDurablePglite } from "#platform/database/durable-pglite.ts";
import { EMBEDDED_FORMAT, openEmbedded } from "#platform/database/embedded.ts";
import { createLog } from "#platform/log.ts";
import { scratchFolder } from "../../support/data.ts";

const scratch = scratchFolder();
const folder = join(scratch.path, "database");
beforeAll(async () => (await openEmbedded(folder, createLog())).close());
afterEach(() => vi.restoreAllMocks());
afterAll(scratch.remove);

it("flushes to the disk on every commit, and its folders at a checkpoint", async () => {
  const database = await openDurablePglite(folder, expect.unreachable);
  await database.exec("create table notes (id int)");
  const fsync = vi.spyOn(fs, "fsyncSync");
  for (let id = 0; id < 10; id++) await database.query("insert into notes values ($1)", [id]);
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(10);
  const areFolders = [];
  fsync.mockImplementation((descriptor) => void areFolders.push(fs.fstatSync(descriptor).isDirectory()));
  await database.exec("checkpoint");
  expect(areFolders).toContain(true);
  await database.close();
});

it("checkpoints and vacuums by itself", async () => {
  const driver = await openEmbedded(folder, createLog(), 300);
  const single = async (text) => (await driver.run({ text, rowMode: "array" }))[0][0];
  const checkpoint = () => single("select checkpoint_lsn::text from pg_control_checkpoint()");
  const before = await checkpoint();
  await driver.run({ text: "create table churn as select generate_series(1, 5000); delete from churn" });
  await expect.poll(async () => Number(await single("select pg_relation_size('churn')"))).toBe(0);
  await expect.poll(checkpoint).not.toBe(before);
  await driver.close();
});

it("leaves the main thread free while a query runs", async () => {
  const driver = await openEmbedded(folder, createLog());
  const order = [];
  const slow = driver.run({ text: "select count(*) from generate_series(1, 2000000)" }).then(() => order.push("query"));
  await Promise.all([slow, new Promise((resolve) => setImmediate(resolve)).then(() => order.push("main thread"))]);
  expect(order).toEqual(["main thread", "query"]);
  await driver.close();
});

it("is not left inside a transaction by a statement that opened one and failed", async () => {
  const driver = await openEmbedded(folder, createLog());
  await expect(driver.run({ text: "begin; select 1 / 0; commit" })).rejects.toThrow("division by zero");
  expect(await driver.run({ text: "select 1 as one" })).toEqual([{ one: 1 }]);
  await driver.close();
});

it("acknowledges nothing after a panic, says that it is lost, and keeps what it had acknowledged", async () => {
  const driver = await openEmbedded(folder, createLog());
  await driver.run({ text: "create table kept as select 1 as id" });
  // A checkpoint that cannot write this file panics.
  const obstacle = join(folder, "pg_logical", "replorigin_checkpoint.tmp");
  fs.mkdirSync(obstacle);
  await expect(driver.run({ text: "checkpoint" })).rejects.toThrow("PANIC");
  await expect(driver.run({ text: "insert into kept values (2)" })).rejects.toThrow("has stopped");
  expect((await driver.lost).message).toContain("replorigin_checkpoint");
  await driver.close();

  fs.rmdirSync(obstacle);
  const again = await openEmbedded(folder, createLog());
  expect(await again.run({ text: "select id from kept" })).toEqual([{ id: 1 }]);
  await again.close();
});

it("refuses a folder of another format, and leaves it alone", async () => {
  const foreign = join(scratch.path, "foreign");
  fs.mkdirSync(foreign);
  fs.writeFileSync(join(foreign, "fair-review-format"), "pglite-0.9");
  await expect(openEmbedded(foreign, createLog())).rejects.toThrow(/format "pglite-0.9".*backup FILE.*restore/);
  expect(fs.readdirSync(foreign)).toEqual(["fair-review-format"]);
});

it("names the format after the version of PGlite that is pinned", () => {
  const { dependencies } = JSON.parse(fs.readFileSync("package.json", "utf8"));
  expect(`pglite-${dependencies["@electric-sql/pglite"]}`).toMatch(new RegExp(`^${EMBEDDED_FORMAT}\\.\\d+$`));
});
