import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { releaseFile, storeFile, sweepFiles } from "#api/common/files/index.ts";
import { findUserByName } from "#api/identity/accounts/index.ts";
import { checkLog } from "#api/identity/audit-chain/index.ts";
import { sealEntries } from "#api/identity/audit-chain/sealing.ts";
import { analysisQueue } from "#api/review/documents/analysis-job.ts";
import { api } from "#contract/index.ts";
import { parseSettings } from "#contract/settings.ts";
import { latestSchemaVersion } from "#platform/database/migrate.ts";
import { openPlatform } from "#platform/index.ts";
import { createLog } from "#platform/log.ts";
import { packagePath } from "#platform/package-files.ts";
import { FIRST_ENTRY, readArchive, writeArchive } from "#server/backup/archive.ts";
import { verifyBackup } from "#server/backup/contents.ts";
import { restoreBackup } from "#server/backup/restore.ts";
import { takeBackup } from "#server/backup/take.ts";
import { answerOperator } from "#server/operator-requests.ts";
import { overNetwork, run, tokenOf } from "../support/command.ts";
import { emptyData, freshData, POSTGRES, scratchFolder } from "../support/data.ts";
import { bytesOf } from "../support/documents.ts";
import { PASSWORD, startProduct } from "../support/product.ts";

const ARCHIVES = packagePath("tests/support/archives");
const archives = readdirSync(ARCHIVES)
  .filter((name) => name.endsWith(".tar"))
  .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
const OLDEST = join(ARCHIVES, "schema-3.tar");

const log = createLog();
const scratch = scratchFolder();
const newPath = () => join(scratch.path, `${randomUUID()}.tar`);
const places = [];
afterAll(() => Promise.all(places.map(({ remove }) => remove())).then(scratch.remove));

async function placeOf(data) {
  const place = await data;
  places.push(place);
  return { ...place, settings: parseSettings(place.env) };
}

async function restoredFrom(path) {
  const place = await placeOf(emptyData());
  await restoreBackup(place.settings, log, path, false);
  return place;
}

/** Every row of every table, the sequences, the jobs and the files, read without the backup's own code. */
async function everythingIn({ db, settings }) {
  const column = async (text) => (await db.run({ text, rowMode: "array" })).map(([value]) => value).sort();
  const everything = {};
  await db.transaction(async () => {
    await db.run({ text: "set local timezone = 'UTC'; set local datestyle = 'ISO'" });
    for (const table of await column("select tablename from pg_tables where schemaname = 'public'"))
      everything[table] = await column(`select t::text from "${table}" t`);
  });
  const store = join(settings.DATA_DIR, "files");
  const stored = readdirSync(store, { recursive: true }).filter((name) => /[0-9a-f]{64}$/.test(name));
  return {
    ...everything,
    keys: await column(
      "select conname from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace",
    ),
    // Not their values: a copy of a running embedded database skips a few, as after a crash.
    sequences: await column("select sequencename from pg_sequences where last_value is not null"),
    jobs: await column("select name || data::text from pgboss.job"),
    stored: Object.fromEntries(stored.map((name) => [name, readFileSync(join(store, name), "base64")])),
  };
}

async function everythingAt(settings) {
  const { platform, close } = await openPlatform(settings, log, []);
  return everythingIn(platform).finally(close);
}

/** A sound archive, with each entry's content passed through `change`. */
async function remade(change) {
  const path = newPath();
  await writeArchive(path, async (add) => {
    for await (const { name, content } of readArchive(OLDEST)) {
      const changed = change(name, await buffer(content));
      if (changed) await add(name, Buffer.from(changed));
    }
  });
  return path;
}

const withManifest = (changes) =>
  remade((name, bytes) => (name === FIRST_ENTRY ? JSON.stringify({ ...JSON.parse(bytes), ...changes }) : bytes));

let inUse;

describe("the archives of released versions", () => {
  it.each(archives)("%s is restored, brought up to date and read through the services", async (name) => {
    const place = await restoredFrom(join(ARCHIVES, name));
    inUse ??= place;
    const product = await startProduct({ sharing: place.env });
    onTestFinished(product.close);
    const signIn = async (userName) => overNetwork(product.url, await tokenOf(product.url, userName, PASSWORD));
    const [drafter, reviewer] = [await signIn("drafter"), await signIn("reviewer")];

    const { records } = await drafter.call(api.files.listOwn, { pageSize: 100 });
    const waiting = records.find(({ title }) => title.includes("等待审查"));
    await expect
      .poll(() => drafter.call(api.documents.record, waiting))
      .toMatchObject({ status: "reviewed", counts: { suspected: 1 } });

    const sample = records.findLast(({ origin }) => origin === "sample");
    const decided = (await drafter.call(api.documents.findings, sample)).find((it) => it.decision === "confirmed");
    expect((await bytesOf(drafter.download(api.files.downloadOriginal, sample))).toString()).toContain(decided.quote);
    await drafter.call(api.documents.decide, { findingId: decided.id, decision: "confirmed" });

    for (const list of [api.tasks.list, api.workOrders.list, api.reports.list])
      expect((await reviewer.call(list, {})).total).toBeGreaterThan(0);
    expect((await reviewer.call(api.search.documents, { keyword: "新能源汽车" })).total).toBeGreaterThan(0);
    await expect(product.db.run({ text: "delete from audit_entries" })).rejects.toThrow("append-only");
    expect(product.errors).toEqual([]);
  });
});

describe("a backup taken while the data is in use", () => {
  const path = newPath();
  let open;
  let original;
  let copy;

  beforeAll(async () => {
    inUse ??= await restoredFrom(OLDEST);
    open = await openPlatform(inUse.settings, log, [analysisQueue]);
    const { platform, lock } = open;
    lock?.answerWith((request) => answerOperator(platform, request));
    await platform.jobs.enqueue(analysisQueue, { documentId: randomUUID(), run: 1 });
    await platform.db.run({
      text: `with added as (insert into audit_entries (at, kind, what, link, user_name, address)
        values ('1988-05-01 00:30:00.000001+09', 'change', 'null', null, $1, '') returning id)
        insert into audit_unsealed select id from added`,
      params: ['NULL \\N \\u0000 "{𠮷}"\t\r\n'],
    });
    await platform.db.run({
      text: `insert into local_rules (institution_id, name, words, excuses, standard, risk, advice, is_on, changed_by)
        select id, '规则', array['1,000万元', '"{本地}"'], '{}', 'measures-12-1', 'low', '删去', true, '审查员' from institutions;
        insert into exemptions (institution_id, clause_id, standard, reason, approved_by_id, approved_by)
        select institution_id, id, 'measures-12-1', '理由', id, display_name from users`,
    });
    await platform.db.transaction(async () => {
      await platform.db.run({ text: "set local timezone = 'Asia/Shanghai'; set local datestyle = 'German'" });
      await sealEntries({ ...platform, settings: { ...platform.settings, LOG_AUDIT: true }, log: createLog(() => {}) });
    });
    original = await everythingIn(platform);
    return open.close;
  });

  it("holds every table and file, also by way of the other database", async () => {
    expect(await run(["backup", path], inUse.env)).toMatchObject({ code: 0, stderr: "" });
    copy = await placeOf(freshData({ isEmbedded: true }));
    const restored = await run(["restore", "--replace", path], copy.env);
    expect(restored).toMatchObject({ code: 0, stderr: "" });
    await verifyBackup(/kept in (\S+\.tar)/.exec(restored.stdout)[1]);
    const moved = await openPlatform(copy.settings, log, []);
    expect(await everythingIn(moved.platform)).toEqual(original);
    const intact = { sealed: original.audit_entries.length, unsealed: 0, fault: null };
    // A check records its time, so it is rolled back to leave the copy as it was.
    const undone = new Error("undone");
    const checking = moved.platform.db.transaction(async () => {
      expect(await checkLog(moved.platform)).toEqual(intact);
      throw undone;
    });
    await expect(checking.finally(moved.close)).rejects.toBe(undone);
    expect(original.jobs.length * Object.keys(original.stored).length).toBeGreaterThan(0);
    if (!POSTGRES) return;

    const second = newPath();
    await takeBackup(copy.settings, log, second);
    copy = await restoredFrom(second);
    expect(await everythingAt(copy.settings)).toEqual(original);
  });

  it("is not restored under a running server, nor over data unless told so", async () => {
    await expect(restoreBackup(inUse.settings, log, path, true)).rejects.toThrow("Another fair-review process");
    await expect(restoreBackup(copy.settings, log, path, false)).rejects.toThrow("add --replace");
  });

  it.runIf(POSTGRES)("leaves PostgreSQL as it was when loading fails, and keeps what it replaces", async () => {
    const withoutUsers = await remade((name, bytes) => !name.startsWith("tables/users/") && bytes);
    await expect(restoreBackup(copy.settings, log, withoutUsers, true)).rejects.toThrow("foreign key");
    expect(await everythingAt(copy.settings)).toEqual(original);

    const { keptAt } = await restoreBackup(copy.settings, log, OLDEST, true);
    expect((await everythingAt(copy.settings)).audit_entries.length).toBeLessThan(original.audit_entries.length);
    const [kept, taken] = [await verifyBackup(keptAt), await verifyBackup(path)];
    expect(kept).toEqual({ ...taken, madeAt: kept.madeAt });
  });

  it("puts off erasing files until it has ended, and names those that were lost before", async () => {
    const { platform } = open;
    const { db, files } = platform;
    const uploaderId = (await findUserByName(db, "admin")).id;
    const { id, hash } = await storeFile(platform, { name: "a.txt", uploaderId, content: [Buffer.from("将删除")] });
    await releaseFile(db, id);
    await files.hold(() => sweepFiles(platform));
    expect(existsSync(files.pathOf(hash))).toBe(true);
    await sweepFiles(platform);
    expect(existsSync(files.pathOf(hash))).toBe(false);

    const [gone, decayed] = await db.run({ text: "select distinct hash from files where claimed_by is not null" });
    rmSync(files.pathOf(gone.hash));
    writeFileSync(files.pathOf(decayed.hash), "?");
    const { lost, earlierAt } = await takeBackup(inUse.settings, log, path);
    expect(lost).toEqual([gone.hash, decayed.hash].sort());

    // The backup that still has them is kept, and only that one.
    await verifyBackup(earlierAt);
    // The rest is the same code on both databases, and slow on the embedded one.
    if (!POSTGRES) return;
    expect(await takeBackup(inUse.settings, log, path)).toMatchObject({ lost, earlierAt: undefined });
    rmSync(join(copy.settings.DATA_DIR, "files", gone.hash.slice(0, 2), gone.hash), { force: true });
    const kept = join(copy.settings.DATA_DIR, "files", decayed.hash.slice(0, 2), decayed.hash);
    expect((await restoreBackup(copy.settings, log, path, true)).lost).toEqual([gone.hash]);
    expect(readFileSync(kept, "base64")).toBe(original.stored[join(decayed.hash.slice(0, 2), decayed.hash)]);
  });
});

describe("a file that cannot be restored", () => {
  const whole = readFileSync(OLDEST);
  const saved = (bytes) => {
    const path = newPath();
    writeFileSync(path, bytes);
    return path;
  };
  const flipped = (at) => saved(Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1));

  it.each([
    ["is cut within an entry", () => saved(whole.subarray(0, 600)), "cut short"],
    ["is cut between entries", () => saved(whole.subarray(0, whole.indexOf("SHA256SUMS"))), "cut short"],
    ["has an altered file", () => flipped(whole.indexOf("等待审查的通知")), /files\/\w+ does not match its checksum/],
    ["has an altered name", () => flipped(whole.indexOf("tables/users/")), "list of contents was altered"],
    ["is empty", () => saved(""), "not a backup"],
    ["is something else", () => packagePath("public/templates/users.xlsx"), "not a backup"],
    ["is not there", newPath, "There is no file"],
    ["has a newer schema", () => withManifest({ schemaVersion: latestSchemaVersion() + 1 }), "newer fair-review"],
    ["has a newer format", () => withManifest({ format: 2, tables: 0 }), "newer fair-review"],
  ])("is refused before anything is touched if it %s", async (_, make, message) => {
    const DATA_DIR = join(scratch.path, "untouched");
    await expect(restoreBackup(parseSettings({ DATA_DIR }), log, await make(), true)).rejects.toThrow(message);
    expect(existsSync(DATA_DIR)).toBe(false);
  });

  it("is cleared away by a later backup if a killed one left it", async () => {
    const [left, underWay, other] = ["0123abcd.unfinished", "4567abcd.unfinished", "notes"].map(
      (end) => `${newPath()}.${end}`,
    );
    for (const path of [left, underWay, other]) writeFileSync(path, "");
    for (const path of [left, other]) utimesSync(path, 0, 0);
    await writeArchive(newPath(), async () => {});
    expect([left, underWay, other].map((path) => existsSync(path))).toEqual([false, true, true]);
  });

  it("is not what a failed backup leaves", async () => {
    const path = saved("last night's");
    const before = readdirSync(scratch.path);
    await expect(writeArchive(path, () => Promise.reject(new Error("halfway")))).rejects.toThrow("halfway");
    expect([readFileSync(path, "utf8"), readdirSync(scratch.path)]).toEqual(["last night's", before]);
  });
});
