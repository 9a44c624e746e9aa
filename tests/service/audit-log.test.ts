import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { audit } from "#api/common/audit-writer/index.ts";
import { writeSheet } from "#api/common/sheets/index.ts";
import { rememberedHeads } from "#api/identity/audit-chain/anchors.ts";
import { checkLog } from "#api/identity/audit-chain/index.ts";
import { CONTENT, linkAfter, START } from "#api/identity/audit-chain/links.ts";
import { sealEntries } from "#api/identity/audit-chain/sealing.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { notice } from "#contract/notices.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { createLog } from "#platform/log.ts";
import { auditEntries, auditSeals } from "#schema/common/audit-writer.ts";
import { cityAndCounty, freshName, log, logged } from "../support/administration.ts";
import { run } from "../support/command.ts";
import { POSTGRES } from "../support/data.ts";
import { bytesOf } from "../support/documents.ts";
import { useProduct } from "../support/product.ts";

const product = useProduct();
let city, county, admin;
beforeEach(async () => {
  ({ city, county, admin } = await cityAndCounty(product));
});

const write = (userName, institutionId = null, kind = "view") =>
  audit(
    { db: product.db, client: { address: "192.0.2.7" }, caller: { userId: null, userName, institutionId } },
    kind,
    notice("audit.documentViewed"),
  );

const TABLES = ["audit_entries", "audit_seals", "audit_unsealed", "audit_chain"];
const asOwner = (text) =>
  product.db.run({
    text: [
      ...TABLES.map((table) => `alter table ${table} disable trigger user`),
      text,
      ...TABLES.map((table) => `alter table ${table} enable trigger user`),
    ].join(";"),
  });

describe("the audit log", () => {
  it("is found by whom an entry is about, also once the account is gone", async () => {
    const [userName, other] = [freshName(), freshName()];
    const person = { institutionId: city.id, displayName: "周敏", roles: ["drafter"] };
    const { id } = await admin.call(api.users.create, { ...person, userName });
    await admin.call(api.users.create, { ...person, userName: other, displayName: "旁人" });
    await product.visitor.call(api.signIn.withPassword, { loginName: userName, loginPassword: "00" }).catch(() => {});
    await admin.call(api.users.disable, { id });
    const deeds = ["audit.userDisabled", "audit.wrongPassword", "audit.userCreated"];
    expect(await logged(admin, { about: "周敏" })).toEqual(deeds);
    expect(await logged(admin, { about: admin.userName })).toEqual([]);
    expect(await log(admin, { about: userName, keyword: admin.userName })).toMatchObject(
      Array(2).fill({ userName: admin.userName, aboutUserName: userName, aboutDisplayName: "周敏" }),
    );
    const [{ rows }] = await readGrids(await bytesOf(admin.download(api.auditLog.export, { about: userName })));
    expect(rows.slice(1).map(({ cells }) => cells[7])).toEqual(Array(3).fill(`${userName} (周敏)`));

    await admin.call(api.users.remove, { id });
    expect(await logged(admin, { about: userName })).toEqual(["audit.userRemoved", ...deeds]);
  });

  it("is filtered, and only the root reads what belongs to no institution", async () => {
    const stranger = freshName();
    await write(stranger, null, "sign-in");
    await write("here", city.id);
    await write("beneath", county.id, "download");
    const names = async (by, filters = {}) => (await log(by, filters)).map(({ userName }) => userName);
    const today = dayOf(new Date());
    expect(await names(admin, { from: today, to: today, keyword: "192.0.2" })).toEqual(["beneath", "here"]);
    expect(await names(admin, { kind: "view" })).toEqual(["here"]);
    expect(await names(admin, { institutionId: county.id })).toEqual(["beneath"]);
    expect(await names(admin, { to: "2020-01-01" })).toEqual([]);
    expect(await names(admin, { keyword: stranger })).toEqual([]);
    expect(await names(product.admin, { keyword: stranger })).toEqual([stranger]);
  });

  it("is exported as text, and the export is logged", async () => {
    await write("=1+1", city.id);
    await write("elsewhere", null);
    const [{ rows }] = await readGrids(await bytesOf(admin.download(api.auditLog.export, {})));
    expect(rows.slice(1).map(({ cells }) => cells.slice(1))).toEqual([
      ["=1+1", "市局", "View", "Viewed a document", "192.0.2.7", "", "", expect.stringMatching(/^\d+$/)],
    ]);
    expect(await logged(admin, { kind: "export" })).toEqual(["audit.logExported"]);
  });

  it("is exported whole and in order when it is long, and refused when it is too long", async () => {
    const add = (count) =>
      product.db.run({
        text: `insert into audit_entries (kind, what, user_name, institution_id, address)
          select 'view', '{"key":"audit.documentAdded","params":{}}', 'u' || n, '${city.id}', '192.0.2.1'
          from generate_series(1, ${count}) n order by n`,
      });
    await add(2001);
    const [{ rows }] = await readGrids(await bytesOf(admin.download(api.auditLog.export, { kind: "view" })));
    expect(rows.slice(1).map(({ cells }) => cells[1])).toEqual(Array.from({ length: 2001 }, (_, n) => `u${2001 - n}`));

    await add(18_000);
    await expect(admin.download(api.auditLog.export, { kind: "view" })).rejects.toThrow(/20,?001/);
    // The later tests would have to check all of these.
    await asOwner("delete from audit_entries where address = '192.0.2.1'");
  });

  it("cannot be changed, thinned or emptied, even by SQL", async () => {
    await write("someone", city.id);
    const before = await product.db.select().from(auditEntries);
    for (const text of [
      "update audit_entries set user_name = ''",
      "delete from audit_entries",
      "truncate audit_entries",
    ])
      await expect(product.db.run({ text })).rejects.toThrow("append-only");
    expect(await product.db.select().from(auditEntries)).toEqual(before);
  });
});

describe("the chain", () => {
  const check = async () => (await checkLog(product.platform)).fault;
  const seal = async (settings = {}) => {
    const lines = [];
    await sealEntries({
      ...product.platform,
      settings: { ...product.platform.settings, ...settings },
      log: createLog((line) => lines.push(JSON.parse(line))),
    });
    return lines;
  };
  /** The product's own sealer may get there first, and logs elsewhere. It cannot see into this transaction. */
  const writeAndSeal = (work, settings) => product.db.transaction(() => work().then(() => seal(settings)));

  let first, second, last;
  beforeEach(async () => {
    for (const name of ["甲", "乙", "丙"]) await write(name);
    await seal();
    [first, second, last] = (await product.db.select().from(auditSeals).orderBy(auditSeals.position)).slice(-3);
    expect(await check()).toBeNull();
    await asOwner(TABLES.map((table) => `create table kept_${table} as table ${table}`).join(";"));
    onTestFinished(async () => {
      const putBack = (table) =>
        `delete from ${table}; insert into ${table} table kept_${table}; drop table kept_${table}`;
      await asOwner(TABLES.map(putBack).join(";"));
      rememberedHeads(product.db).clear();
      product.errors.splice(0, Infinity, ...product.errors.filter((line) => !line.includes("audit log broken")));
    });
  });

  it.each([
    "at = at + interval '1 microsecond'",
    "kind = 'export'",
    `what = '{"key":"audit.signedOut","params":{}}'`,
    "link = ''",
    "institution_id = gen_random_uuid()",
    "user_id = gen_random_uuid()",
    "user_name = '丁'",
    "address = ''",
  ])("shows an entry that was changed with %s", async (change) => {
    await asOwner(`update audit_entries set ${change} where id = ${second.entryId}`);
    expect(await check()).toEqual(notice("auditChain.changed", { entry: String(second.entryId), faults: 1 }));
  });

  it("shows removed and inserted entries on the screen, and tells the root's administrators once", async () => {
    const root = await product.user({ id: product.admin.institutionId }, { roles: ["administrator"] });
    expect(await admin.call(api.auditLog.integrity, {})).toEqual({ checkedAt: expect.any(String), fault: null });
    await asOwner(`delete from audit_entries where id = ${first.entryId}`);
    await check();
    await check();
    expect(await product.toldTo(root)).toEqual(["auditChain.removed"]);
    await asOwner(`insert into audit_entries (kind, what, user_name, address) values ('view', '{}', '', '')`);
    await seal();
    await check();
    expect((await admin.call(api.auditLog.integrity, {})).fault).toEqual(
      notice("auditChain.removed", { entry: String(first.entryId), faults: 2 }),
    );
  });

  it("shows an entry that was removed before it was sealed", async () => {
    await writeAndSeal(() => write("丁").then(() => asOwner(`delete from audit_entries where id > ${last.entryId}`)));
    expect((await check()).key).toBe("auditChain.removed");
  });

  it("shows a tail that was cut off with its seals, also after the log has gone on", async () => {
    rememberedHeads(product.db).clear();
    await asOwner(`delete from audit_entries where id > ${first.entryId};
      delete from audit_seals where position > ${first.position}`);
    const cut = notice("auditChain.cut", { entry: String(second.position), faults: 1 });
    expect(await check()).toEqual(cut);
    await writeAndSeal(() => write("丁"));
    expect(await check()).toEqual(cut);
  });

  it("shows a chain that was computed anew: to the running server, and otherwise by the log", async () => {
    const lines = await writeAndSeal(() => write("丁"));
    const path = join(product.env.DATA_DIR, "server.log");
    const verify = () => {
      writeFileSync(path, lines.map((line) => `host fair-review[1]: ${JSON.stringify(line)}\n`).join(""));
      return run(["verify-audit", path], product.env);
    };
    expect(await verify()).toMatchObject({ code: 0, stdout: expect.stringContaining("agrees with") });

    await asOwner(`update audit_entries set user_name = '' where id = ${first.entryId}`);
    let head = START;
    const entries = await product.db.select({ id: auditEntries.id, content: CONTENT }).from(auditEntries);
    const seals = entries.map(({ id, content }) => {
      head = linkAfter(head, content);
      return `(${head.position}, ${id}, '${head.hash}')`;
    });
    await asOwner(`delete from audit_chain; delete from audit_seals; insert into audit_seals values ${seals}`);
    lines.push(...(await writeAndSeal(() => write("戊"))));
    expect((await check()).key).toBe("auditChain.rewritten");
    rememberedHeads(product.db).clear();
    expect((await check()).key).toBe("auditChain.rewritten");

    await asOwner("update audit_chain set lost_anchor = null");
    expect(await check()).toBeNull();
    expect(await verify()).toMatchObject({ code: 1, stderr: expect.stringContaining("rewritten or cut off") });
  });

  it("logs committed entries if it is set to, and never one that was rolled back", async () => {
    const events = (lines) => lines.map(({ event, userName }) => userName ?? event);
    expect(events(await writeAndSeal(() => write("默认")))).toEqual(["audit sealed"]);
    await product.db.transaction(() => write("撤销").then(() => Promise.reject(new Error()))).catch(() => {});
    const lines = await writeAndSeal(() => write("提交", city.id), { LOG_AUDIT: true });
    expect(events(lines)).toEqual(["提交", "audit sealed"]);
    expect(lines[0]).toMatchObject({ event: "audit", action: "audit.documentViewed", institutionId: city.id });
    expect(await check()).toBeNull();
  });

  it("seals and checks more than one batch, while others write and seal", async () => {
    const writer = async () => {
      for (let round = 0; round < 3; round++)
        await product.db.transaction(() => Promise.all(Array.from({ length: 60 }, () => write("众"))));
    };
    const watcher = async () => expect(await seal().then(check)).toBeNull();
    await Promise.all([writer(), watcher(), writer(), watcher(), writer()]);
    await Promise.all([seal(), seal()]);
    expect(await checkLog(product.platform)).toEqual({ sealed: last.position + 540, unsealed: 0, fault: null });
  });

  it.runIf(POSTGRES)("waits for no open transaction, and takes its entry when it commits late", async () => {
    let commit, slow;
    await new Promise((written) => {
      slow = product.db.transaction(async () => {
        await write("慢");
        written();
        await new Promise((resolve) => (commit = resolve));
      });
    });
    await write("快");
    await seal();
    expect(await checkLog(product.platform)).toMatchObject({ sealed: last.position + 1, fault: null });
    commit();
    await slow;
    await seal();
    expect(await checkLog(product.platform)).toMatchObject({ sealed: last.position + 2, fault: null });
  });
});

it("writes a large sheet whole, in a process of its own", async () => {
  const rows = Array.from({ length: 2000 }, (_, index) => [`=第${index}行`, index]);
  const [grid] = await readGrids(Buffer.from(await writeSheet({ name: "表", header: ["甲", "乙"], rows })));
  expect(grid.rows.at(-1)).toEqual({ row: 2001, cells: ["=第1999行", "1999"] });
});
