import { eq } from "drizzle-orm";
import { beforeAll, describe, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { figuresBy } from "#contract/reporting/returns/values.ts";
import { auditEntries } from "#schema/common/audit-writer.ts";
import { messages } from "#schema/common/messages.ts";
import { uploadFile } from "#server/direct-client.ts";
import { bytesOf, LAWFUL, LOCAL_REWARD, reviewed } from "../support/documents.ts";
import { CLOSING, revise } from "../support/measures.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { beijing, confirm, inDays, issue, read, receivedAt, save, submit, tabsOf } from "../support/returns.ts";
import { EXCEPTION } from "../support/reviewing.ts";

const product = useProduct();
const { returns, returnTasks: tasks } = api;
const SECRET = "尚未公开的人才管理办法";
const faulty = (title: string) => `${title}\n第一条 ${LOCAL_REWARD}${CLOSING}`;
const lawful = (title: string) => `${title}\n第一条 ${LAWFUL}${CLOSING}`;
const table = (cells) => figuresBy((item, column) => cells[item]?.[column] ?? 0);

describe("a return filled in from a unit's reviews", () => {
  let boss, bureau, east, west;

  beforeAll(async () => {
    ({ boss, bureau, east, west } = await beijing(product));
    const record = (document, fields) =>
      east.call(api.particulars.save, { documentId: document.id, version: 0, ...fields });
    const inForce = { stage: "in-force" };

    const mended = await reviewed(east, faulty(SECRET));
    await confirm(east, mended);
    await record(mended, { documentType: 2 });
    const fileId = await uploadFile(east, "二稿.txt", lawful(SECRET));
    const revised = await east.call(api.documents.revise, { id: mended.id, fileId, noStateSecrets: true });
    for await (const _ of east.stream(api.files.watchProgress, { ids: Object.values(revised) }));

    const repealed = await reviewed(east, faulty("东城区奖励办法"), inForce);
    await confirm(east, repealed);
    await record(repealed, { documentType: 1, governmentLevel: 2 });
    const order = await boss.call(api.workOrders.issue, {
      ...{ title: "整改", request: "请整改", dueOn: inDays(5), unitId: east.institutionId },
      ...{ documentId: repealed.id, findingIds: [repealed.findings[0].id] },
    });
    await east.call(api.workOrders.answer, { ...order, handling: 2, text: "已废止" });
    await boss.call(api.workOrders.close, {
      ...(await boss.call(api.workOrders.get, order)),
      outcome: 4,
      text: "办结",
    });

    const suspected = await reviewed(east, faulty("待核实的办法"));
    const excepted = await reviewed(east, lawful("应急保供通知"), inForce);
    await record(excepted, { documentType: 3, ...EXCEPTION });
    const [early, late] = [await reviewed(east, lawful("去年的通知")), await reviewed(east, lawful("二季度的通知"))];
    const failed = await reviewed(east, "%PDF-1.4 broken", { name: "坏.pdf" });
    const sample = await reviewed(east, faulty("示例"), { origin: "sample" });
    const neighbours = await reviewed(bureau, lawful("商务局的通知"));
    await receivedAt(product.db, [
      [early, "2024-12-31T15:59:59Z"],
      [mended, "2024-12-31T16:00:00Z"],
      ...[repealed, suspected, failed, sample, neighbours].map((each) => [each, "2025-02-01T00:00:00Z"]),
      [excepted, "2025-03-31T15:59:59Z"],
      [late, "2025-03-31T16:00:00Z"],
    ]);
  });

  const EAST = {
    newReviewed: { 2: 1, untyped: 1, total: 2 },
    newProblems: { 2: 1, total: 1 },
    existingReviewed: { 1: 1, 3: 1, total: 2 },
    existingProblems: { 1: 1, total: 1 },
    suspected: { untyped: 1, total: 1 },
    revised: { 2: 1, total: 1 },
    repealed: { 1: 1, total: 1 },
    exceptions: { 3: 1, total: 1 },
  };

  it("counts each measure of the quarter once, by the days of Shanghai, and lists its problem documents", async () => {
    const { content } = await read(east, (await issue(boss)).of(east));
    expect(content).toMatchObject({ figures: table(EAST), computed: table(EAST), disagreements: [], omissions: [] });
    expect(content.ledger.records).toMatchObject([
      { title: SECRET, stage: "draft", documentType: 2, governmentLevel: 3, handling: 1, outcome: null },
      { title: "东城区奖励办法", stage: "in-force", documentType: 1, governmentLevel: 2, handling: 2, outcome: 4 },
    ]);
    for (const period of [{ year: 2024, quarter: 4 }, { quarter: 2 }]) {
      const { figures } = (await read(east, (await issue(boss, period)).of(east))).content;
      expect(figures).toEqual(table({ newReviewed: { untyped: 1, total: 1 } }));
    }
  });

  it("shows the superior a draft's title only as the unit submits it", async () => {
    const task = await issue(boss);
    const id = task.of(east);
    const seenAbove = async () =>
      JSON.stringify([
        await read(boss, id),
        await boss.call(tasks.rollUp, task),
        await tabsOf(boss.download(tasks.exportRollUp, { id: task.id })),
        await tabsOf(boss.download(returns.exportSheet, { id })).catch(() => null),
        await product.db.select().from(messages).where(eq(messages.userId, boss.id)),
        await product.db.select().from(auditEntries),
      ]);
    const [row] = (await read(east, id)).content.ledger.records;
    const rename = async (title) =>
      east.call(returns.saveRow, { ...row, id, rowId: row.id, version: (await read(east, id)).version, title });
    await rename(SECRET);
    expect((await read(boss, id)).content).toBeNull();
    expect(await seenAbove()).not.toContain(SECRET);

    await rename("某奖励政策");
    await submit(east, id);
    expect((await read(boss, id)).content.ledger.records).toMatchObject([
      { title: "某奖励政策", documentId: null },
      { title: "东城区奖励办法", documentId: expect.any(String) },
    ]);
    await boss.call(tasks.sendBack, { ...(await read(boss, id)), reason: "请写全称", dueOn: inDays(12) });
    await rename(SECRET);
    expect(await seenAbove()).not.toContain(SECRET);
    await submit(east, id);
    expect(await seenAbove()).toContain(SECRET);
  });

  it("keeps the titles from a colleague who may not see the documents, who then cannot submit them", async () => {
    const id = (await issue(boss)).of(east);
    const colleague = await product.user({ id: east.institutionId });
    await save(east, id, {});
    const seen = [await read(colleague, id), await tabsOf(colleague.download(returns.exportSheet, { id }))];
    expect(JSON.stringify(seen)).not.toContain(SECRET);
    expect(seen[0].content.omissions).toMatchObject([{ fields: ["title"] }, { fields: ["title"] }]);
    await expectRefusal(submit(colleague, id), "return.notReady");

    const fileId = await uploadFile(
      colleague,
      "表.xlsx",
      await bytesOf(colleague.download(returns.exportSheet, { id })),
    );
    await colleague.call(returns.importSheet, { ...seen[0], fileId });
    expect((await read(east, id)).content.draftTitles).toEqual([SECRET]);
  });

  it("takes its own sheet back unchanged, a corrected one whole, and an unreadable one not at all", async () => {
    const id = (await issue(boss)).of(east);
    const before = await read(east, id);
    const upload = async (content) =>
      east.call(returns.importSheet, { ...(await read(east, id)), fileId: await uploadFile(east, "表", content) });
    const own = await upload(await bytesOf(east.download(returns.exportSheet, { id })));
    expect(own.taken).toEqual({ figures: true, ledgerRows: 2 });
    expect((await read(east, id)).content).toEqual({ ...before.content, saved: expect.anything() });

    const { Figures: rows } = await tabsOf(east.download(returns.exportSheet, { id }));
    const withRegulations = (typed) => rows.with(2, rows[2].with(1, typed)).join("\n");
    expect((await upload(withRegulations("三件"))).taken).toEqual({ figures: true, ledgerRows: null });
    expect(await upload(withRegulations("很多"))).toMatchObject({
      taken: null,
      unreadable: [{ params: { cell: "B3" } }],
    });
    expect((await read(east, id)).content).toMatchObject({
      figures: { newReviewed: { 1: 3, total: 2 } },
      computed: { newReviewed: { 1: 0 } },
      disagreements: [{ item: "newReviewed", column: "total", what: { params: { figure: 2, other: 5 } } }],
      ledger: { total: 2 },
    });
    await expectRefusal(submit(east, id), "return.notReady");
    await save(east, id, { "newReviewed-1": 4 });
    expect((await read(east, id)).content).toMatchObject({ figures: { newReviewed: { total: 6 } }, disagreements: [] });
  });

  it("queries a sheet that names another unit, and a second return for the same quarter", async () => {
    const id = (await issue(boss)).of(east);
    const { Figures: rows } = await tabsOf(east.download(returns.exportSheet, { id }));
    async function upload(caption, goAhead = false) {
      const fileId = await uploadFile(east, "表", rows.with(0, [caption]).join("\n"));
      return east.call(returns.importSheet, { ...(await read(east, id)), fileId, goAhead });
    }
    for (const other of ["西城区局 2025年第1季度", "填报单位（盖章）：,某县商务局"])
      await expectRefusal(upload(other), "return.otherUnit");
    for (const own of [rows[0][0], "北京市局季报", "填报单位：东城区局 填报人：张三", "填报单位： 填报人：张三"])
      expect((await upload(own)).taken, own).toBeTruthy();
    expect((await upload("西城区局", true)).taken).toBeTruthy();

    await expectRefusal(issue(boss, { goAhead: false }), "return.sameQuarter");
    await issue(boss, { year: 2019, goAhead: false });
  });

  it("fills in again without losing what was typed into the ledger", async () => {
    const id = (await issue(boss)).of(east);
    const { content, version } = await read(east, id);
    await east.call(returns.removeRow, { id, rowId: content.ledger.records[0].id });
    await east.call(returns.saveRow, { id, version, title: "线下审查的文件" });
    await save(east, id, { "newReviewed-1": 9 });
    expect((await read(east, id)).content.unlisted).toBe(1);
    await east.call(returns.refill, await read(east, id));
    expect((await read(east, id)).content).toMatchObject({
      figures: table(EAST),
      ledger: { records: [{ title: "东城区奖励办法" }, { title: "线下审查的文件" }, { title: SECRET }] },
      omissions: [{ place: 2, fields: ["stage", "documentType", "governmentLevel"] }],
    });
  });

  it("rolls up by type, level and unit, and tells not submitted from zero", async () => {
    const task = await issue(boss, { unitIds: [boss.institutionId] });
    const rollUp = (acceptedOnly = false) => boss.call(tasks.rollUp, { id: task.id, acceptedOnly });
    expect((await rollUp()).all).toEqual({ units: 4, counted: 0, figures: null });

    await save(east, task.of(east), { "newReviewed-4": "１，０００件", "newReviewed-total": "" });
    for (const user of [east, west]) await submit(user, task.of(user));
    await save(bureau, task.of(bureau), { "existingReviewed-1": 7, "existingReviewed-total": 7 });
    const sum = table({ ...EAST, newReviewed: { 2: 1, 4: 1000, untyped: 1, total: 1002 } });
    const { all, levels, units } = await rollUp();
    expect(all).toEqual({ units: 4, counted: 2, figures: sum });
    expect(levels).toEqual([
      { level: 1, units: 2, counted: 0, figures: null },
      { level: 3, units: 2, counted: 2, figures: sum },
    ]);
    expect(units.records).toMatchObject([
      { figures: null },
      { figures: null },
      { unitName: "东城区局", figures: sum, isCorrected: true },
      { unitName: "西城区局", figures: table({}), isCorrected: false },
    ]);
    const tabs = await tabsOf(boss.download(tasks.exportRollUp, { id: task.id }));
    expect(tabs["By document type"][0][0]).toContain("Units counted: 2 of 4");
    expect(tabs["By document type"][2]).toEqual(["New measures reviewed", "0", "1", "0", "1000", "1", "1002"]);
    expect(tabs["By unit"].slice(2).map((cells) => cells.slice(2, 4))).toEqual([
      ["Not submitted", "Not counted"],
      ["Not submitted", "Not counted"],
      ["Submitted", "1002"],
      ["Submitted", "0"],
    ]);
    expect(tabs["Ledger of problem documents"]).toHaveLength(4);

    await boss.call(tasks.accept, await read(boss, task.of(west)));
    expect((await rollUp(true)).all).toEqual({ units: 4, counted: 1, figures: table({}) });
    await boss.call(tasks.sendBack, { ...(await read(boss, task.of(east))), reason: "有误", dueOn: inDays(10) });
    expect((await rollUp()).all).toEqual({ units: 4, counted: 1, figures: table({}) });
  });
});

it("does not report a measure as revised because a cover note followed it", async () => {
  const { boss, east } = await beijing(product);
  const draft = await reviewed(east, faulty("奖励办法"));
  await confirm(east, draft);
  await revise(east, draft.id, "关于报送修改稿的函\n现已按要求修改完毕，请查收。");
  await receivedAt(product.db, [[draft, "2025-02-01T00:00:00Z"]]);
  const { content } = await read(east, (await issue(boss)).of(east));
  expect(content.ledger.records).toMatchObject([{ title: "奖励办法", handling: null }]);
});

it("counts a draft as a new measure after it has come into force", async () => {
  const { boss, east } = await beijing(product);
  const enact = (id, title) => east.call(api.documents.correct, { id, title, stage: "in-force" });
  const revised = await reviewed(east, faulty("改后印发的办法"));
  await confirm(east, revised);
  const fileId = await uploadFile(east, "二稿.txt", lawful("改后印发的办法"));
  const { documentId } = await east.call(api.documents.revise, { id: revised.id, fileId, noStateSecrets: true });
  for await (const _ of east.stream(api.files.watchProgress, { ids: [documentId] }));
  await enact(documentId, "改后印发的办法");

  const submitted = await reviewed(east, lawful("送审后印发的通知"));
  await east.call(api.submissions.submit, {
    documentId: submitted.id,
    reviewerId: boss.institutionId,
    explanation: "说明",
    firstOpinion: "初审意见",
  });
  await enact(submitted.id, "送审后印发的通知");
  const misfiled = await reviewed(east, lawful("早已印发的通知"));
  await enact(misfiled.id, "早已印发的通知");
  await receivedAt(
    product.db,
    [revised, submitted, misfiled].map((each) => [each, "2025-02-01T00:00:00Z"]),
  );

  const counts = { newReviewed: 2, newProblems: 1, revised: 1, existingReviewed: 1 };
  expect((await read(east, (await issue(boss)).of(east))).content).toMatchObject({
    figures: figuresBy((item, column) => (["untyped", "total"].includes(column) && counts[item]) || 0),
    ledger: { records: [{ stage: "draft" }] },
  });
});
