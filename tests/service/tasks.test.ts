import { readFileSync, renameSync } from "node:fs";
import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { callerOfUser, workHandedOver } from "#api/identity/accounts/index.ts";
import { taskFigures, taskFindings, taskToSee } from "#api/oversight/tasks/index.ts";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { api } from "#contract/index.ts";
import { files } from "#schema/common/files.ts";
import { untilTaskReviewed, uploadToTask } from "#server/direct-client.ts";
import { freshData } from "../support/data.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { GBK_PATH, makeArchive } from "../support/files/archive.ts";
import { makeDocx } from "../support/files/docx.ts";
import { makeXlsx } from "../support/files/xlsx.ts";
import { expectRefusal, startProduct, useProduct } from "../support/product.ts";
import { CLEAN, policies, taskOffice, zipOf } from "../support/task-office.ts";

const product = useProduct();
let office, user, reviewerAt, create, items, setStatus, countsOf, untilIdle, heldFiles, taskOf;
beforeEach(async () => {
  ({ office, user, reviewerAt, create, items, setStatus, countsOf, untilIdle, heldFiles, taskOf } =
    await taskOffice(product));
});

describe("a task's documents", () => {
  it("come from a ZIP whose every member is accounted for, with one message at the end", async () => {
    const commerce = await product.institution({ name: "商务局", parentId: office.id });
    const id = await create();
    const archive = makeArchive([
      { name: GBK_PATH, content: policyText() },
      { name: "县/通知.docx", content: makeDocx(CLEAN.split("\n")) },
      { name: "县/副本.txt", content: policyText() },
      { name: "残缺.txt", content: `${CLEAN}\ufffd` },
      { name: "损坏.txt", content: "内容", checksum: 1 },
      { name: "加密.txt", content: "内容", flags: 1 },
      { name: "坏.pdf", content: "%PDF-1.4 and no more" },
      { name: "__MACOSX/._通知.docx", content: "junk" },
    ]);
    expect(await uploadToTask(user, id, "报送.ZIP", archive)).toEqual({ received: 7, repeated: 0, remarks: [] });
    const counts = { received: 7, reviewed: 2, partial: 1, failed: 3, duplicate: 1, waiting: 0 };
    expect(await untilTaskReviewed(user, id)).toEqual(counts);
    expect(await items(id)).toMatchObject([
      { path: "商务局/措施.txt", risk: "high", unit: { id: commerce.id } },
      { path: "县/通知.docx", risk: "none", unit: null },
      { state: "duplicate", duplicateOf: "商务局/措施.txt", risk: null },
      { state: "partial", risk: "unread" },
      ...["archive.memberDamaged", "archive.memberEncrypted", "file.damaged"].map((key) => ({ problems: [{ key }] })),
    ]);

    expect(await uploadToTask(user, id, "报送.ZIP", archive)).toMatchObject({ received: 0, repeated: 7 });
    await untilIdle();
    expect(await countsOf(id)).toEqual(counts);
    expect(await product.toldTo(user)).toEqual(["message.taskReviewed"]);
    // Four documents and the duplicate: the ZIP itself is gone.
    expect(await heldFiles()).toBe(5);
  });

  it("take issuer, date, type and industry from the ZIP's sheet, which names the rows it cannot follow", async () => {
    const unit = await product.institution({ name: "测试市交通局", parentId: office.id });
    const id = await create({ periodFrom: "2024-01-01", documentTypes: [2] });
    const rows = [
      ["存量文件台账"],
      ["序号", "文件名", "制定机关", "发文日期", "文件类型", "行业"],
      [1, "甲", "测试市 交通局", { value: 45_000, format: "yyyy/m/d" }, "规范性文件", "交通运输"],
      [2, "县\\乙.txt", "外单位", "去年", "规章", null],
      [3, "丙.txt", "外单位", null, null, null],
    ];
    const { received, remarks } = await uploadToTask(
      user,
      id,
      "报送.zip",
      makeArchive([
        { name: "报送/负面清单.xlsx", content: makeXlsx([{ name: "表", rows: [["事项"], [NAMED_SUPPLIER]] }]) },
        { name: "报送/甲.txt", content: policyText() },
        { name: "报送/县/乙.txt", content: CLEAN },
        { name: "报送/台账.xlsx", content: makeXlsx([{ name: "表", rows }]) },
      ]),
    );
    expect(received).toBe(3);
    expect(remarks).toMatchObject([
      { key: "archive.sheetUsed", params: { count: 2 } },
      { key: "archive.cellUnread", params: { row: 4, text: "去年" } },
      { key: "archive.rowUnmatched", params: { row: 5 } },
    ]);
    await untilTaskReviewed(user, id);
    const [list, first, second] = await items(id);
    expect(list).toMatchObject({ state: "reviewed", isOutOfScope: false });
    expect(first).toMatchObject({ title: "测试市产业发展若干措施", issuedOn: "2023-03-15", unit: { id: unit.id } });
    expect(first).toMatchObject({ industry: "transport", industrySource: "sheet", isOutOfScope: true });
    expect(second).toMatchObject({ issuer: "外单位", issuedOn: null, unit: null, isOutOfScope: true });

    await user.call(api.tasks.correctItem, { id, itemId: second.id, industry: "health", unitId: unit.id });
    expect(await items(id, { industry: "health" })).toMatchObject([{ id: second.id, unit: { id: unit.id } }]);
    const elsewhere = { id, itemId: second.id, industry: "health", unitId: (await product.institution()).id };
    await expectRefusal(user.call(api.tasks.correctItem, elsewhere), "task.unitUnknown");
  });

  it("can be taken with the template that the screen offers", async () => {
    const sheet = { name: "文件清单.csv", content: readFileSync("public/templates/task-documents.csv") };
    const archive = makeArchive([sheet, { name: "示例文件.docx", content: makeDocx([LAWFUL]) }]);
    expect((await uploadToTask(user, await create(), "a.zip", archive)).remarks).toMatchObject([
      { key: "archive.sheetUsed" },
    ]);
  });

  it("include a sheet that lists none of them, and the upload says so", async () => {
    const archive = makeArchive([
      { name: "清单.csv", content: "名字,发文机关\n甲.txt,某局" },
      { name: "甲.txt", content: CLEAN },
    ]);
    const receipt = await uploadToTask(user, await create(), "a.zip", archive);
    expect(receipt).toMatchObject({ received: 2, remarks: [{ key: "archive.sheetUnused" }] });
  });

  it("leave nothing behind when their ZIP is refused", async () => {
    const id = await create();
    const bomb = makeArchive([{ name: "a.txt", content: "文", size: 3000 * MEGABYTE }]);
    await expectRefusal(uploadToTask(user, id, "a.zip", bomb), "archive.unpacksTooLarge");
    expect((await countsOf(id)).received).toBe(0);
    expect(await product.db.$count(files, eq(files.uploaderId, user.id))).toBe(0);
  });

  it("are duplicates only of each other, and a duplicate is reviewed once its twin is removed", async () => {
    await reviewed(await product.user(await product.institution()));
    const id = await taskOf([policyText(), policyText()]);
    const [first, second] = await items(id);
    expect([first.state, second.state]).toEqual(["reviewed", "duplicate"]);
    await user.call(api.files.remove, { id: first.documentId });
    expect(await untilTaskReviewed(user, id)).toMatchObject({ received: 1, reviewed: 1 });
  });

  it("can be tried again when they have failed", async () => {
    const id = await create();
    await setStatus(id, "paused");
    await uploadToTask(user, id, "措施.txt", policyText("暂时读不到的措施"));
    const [{ hash }] = await product.db.select().from(files).where(eq(files.uploaderId, user.id));
    const path = product.platform.files.pathOf(hash);
    renameSync(path, `${path}.away`);
    await setStatus(id, "running");
    expect(await untilTaskReviewed(user, id)).toMatchObject({ failed: 1 });
    renameSync(`${path}.away`, path);
    expect(await user.call(api.tasks.retry, { id })).toEqual({ retried: 1, unrecoverable: 0 });
    expect(await untilTaskReviewed(user, id)).toMatchObject({ received: 1, reviewed: 1 });
  });
});

describe("a task", () => {
  it("starts no document while it is paused, and cannot be finished until none waits", async () => {
    const id = await create();
    await uploadToTask(user, id, "a.zip", zipOf(policies(12)));
    await setStatus(id, "paused");
    const started = (await items(id)).filter(({ documentId }) => documentId).length;
    await untilIdle();
    expect(await countsOf(id)).toMatchObject({ reviewed: started, waiting: 12 - started });
    await expectRefusal(setStatus(id, "finished"), "task.stillWaiting");

    await setStatus(id, "running");
    expect(await untilTaskReviewed(user, id)).toMatchObject({ reviewed: 12 });
    await setStatus(id, "finished");
    await expectRefusal(uploadToTask(user, id, "b.txt", CLEAN), "task.finished");
  });

  it("goes on with its ZIP after a restart", async () => {
    const data = await freshData();
    const first = await startProduct({ sharing: data.env });
    const { id } = await first.admin.call(api.tasks.create, { name: "任务" });
    await uploadToTask(first.admin, id, "a.zip", zipOf(policies(6)));
    await first.close();
    const second = await startProduct({ sharing: data.env });
    const counts = await untilTaskReviewed(second.admin, id).finally(() => second.close().then(data.remove));
    expect(counts).toMatchObject({ received: 6, reviewed: 6 });
    expect([...first.errors, ...second.errors]).toEqual([]);
  });

  it("tells the second of two editors, and checks what is entered", async () => {
    const id = await create();
    const edit = (fields) => user.call(api.tasks.edit, { id, version: 1, name: "甲", ...fields });
    await edit({ regions: ["杭州", "浙江省/本级"], watchWords: ["PPP", "ｐｐｐ", " "] });
    expect(await user.call(api.tasks.record, { id })).toMatchObject({
      regions: ["浙江省/杭州市", "浙江省/本级"],
      watchWords: ["PPP"],
    });
    await expectRefusal(edit({ name: "乙" }), "task.changed");
    await expectRefusal(edit({ categories: [] }), "task.standardsMissing");
    await expectRefusal(edit({ periodFrom: "2026-02-01", periodTo: "2026-01-01" }), "task.periodReversed");
    await edit({ name: "乙", overwrite: true });
    expect((await user.call(api.tasks.list, { keyword: "乙" })).total).toBe(1);
  });

  it("is closed to other institutions, those above included, and to drafters", async () => {
    const id = await taskOf([CLEAN]);
    for (const stranger of [
      product.admin,
      await reviewerAt(await product.institution(), { filePermission: 2 }),
      await reviewerAt(office),
    ]) {
      for (const call of ["record", "sum", "byRisk", "items", "clauses", "population", "units", "retry", "remove"])
        await expectRefusal(stranger.call(api.tasks[call], { id }), "record.notFound");
      await expectRefusal(uploadToTask(stranger, id, "a.txt", CLEAN), "record.notFound");
      expect((await stranger.call(api.tasks.list, {})).total).toBe(0);
    }
    await expectRefusal(
      (await product.user(office, { filePermission: 2 })).call(api.tasks.record, { id }),
      "access.denied",
    );
  });

  it("leaves its documents when it is removed, unless they are to be erased too", async () => {
    expect(await user.call(api.tasks.remove, { id: await taskOf([CLEAN, CLEAN]) })).toEqual({ kept: 1 });
    expect(await user.call(api.tasks.remove, { id: await taskOf(policies(2)), erasesDocuments: true })).toEqual({
      kept: 0,
    });
    expect((await user.call(api.files.listOwn, {})).total).toBe(1);
    expect(await heldFiles()).toBe(1);
  });
});

describe("a task's totals", () => {
  const TOTALS = { byCategory: "category", byRisk: "risk", byIndustry: "industry", byWatchWord: "word" };
  const rowsOf = async (call, id) =>
    Object.fromEntries(
      (await user.call(api.tasks[call], { id })).filter((row) => row.documents > 0).map((row) => [row.key, row]),
    );

  it("keep confirmed and suspected apart, and each opens the documents that it counts", async () => {
    const id = await taskOf([...policies(2), `网约车管理办法\n${NAMED_SUPPLIER}`, CLEAN], { watchWords: ["落户奖励"] });
    const [{ documentId }] = await items(id);
    const [reward] = await user.call(api.documents.findings, { id: documentId });
    await user.call(api.documents.decide, { findingId: reward.id, decision: "confirmed" });

    expect(await rowsOf("byCategory", id)).toMatchObject({
      costs: { documents: 2, confirmedDocuments: 1, suspectedDocuments: 1 },
      "market-access": { documents: 3, confirmedDocuments: 0, suspectedDocuments: 3 },
    });
    expect(await rowsOf("byIndustry", id)).toMatchObject({
      transport: { documents: 1 },
      unclassified: { documents: 3 },
    });
    for (const [call, facet] of Object.entries(TOTALS)) {
      for (const row of Object.values(await rowsOf(call, id))) {
        const listed = [undefined, "confirmed", "suspected"].map(
          async (decision) => (await items(id, { [facet]: row.key, decision })).length,
        );
        expect(await Promise.all(listed)).toEqual([row.documents, row.confirmedDocuments, row.suspectedDocuments]);
      }
    }

    const caller = await callerOfUser(product.db, user.id);
    const task = await taskToSee(product.db, caller, id);
    expect((await taskFigures(product.db, caller, task)).findings).toEqual({ confirmed: 1, suspected: 4, rejected: 0 });
    expect(await taskFindings(product.db, caller, task, "confirmed")).toMatchObject([
      { finding: { quote: LOCAL_REWARD } },
    ]);
  });

  it("count only the task's standards, and never show a document with other findings as clean", async () => {
    const id = await taskOf([policyText(), `某办法\n${NAMED_SUPPLIER}`, CLEAN], { categories: ["costs"] });
    expect((await items(id)).map(({ risk, findings }) => [risk, findings.suspected])).toEqual([
      ["high", 1],
      ["outside", 0],
      ["none", 0],
    ]);
    expect(await user.call(api.tasks.sum, { id })).toMatchObject({ findings: { suspected: 1 }, findingsOutside: 2 });
    expect(Object.keys(await rowsOf("byCategory", id))).toEqual(["costs"]);
    expect(Object.keys(await rowsOf("byRisk", id))).toEqual(["high", "none", "outside"]);
  });

  it("follow watch words that are added later", async () => {
    const id = await taskOf([policyText(), CLEAN], { watchWords: ["落户"] });
    await user.call(api.tasks.edit, { id, version: 1, name: "任务", watchWords: ["绩效评价", "清运"] });
    await expect.poll(async () => (await user.call(api.tasks.sum, { id })).unsearched).toBe(0);
    expect(await rowsOf("byWatchWord", id)).toMatchObject({ 绩效评价: { documents: 2 }, 清运: { documents: 1 } });
    expect((await items(id, { word: "清运" }))[0].watchHits.map(({ word }) => word)).toEqual(["绩效评价", "清运"]);
  });
});

describe("working together", () => {
  it("decides an identical clause once, in this task alone, and leaves others' decisions as they are", async () => {
    const other = await taskOf([policyText()]);
    const id = await taskOf([...policies(2), `某办法\n${LOCAL_REWARD.replace("，", ", ")}`]);
    const colleague = await reviewerAt(office, { filePermission: 2 });
    const [reward] = await colleague.call(api.documents.findings, { id: (await items(id))[0].documentId });
    await colleague.call(api.documents.decide, { findingId: reward.id, decision: "rejected", rejection: "有依据" });

    const clauses = async () => (await user.call(api.tasks.clauses, { id })).records;
    const [{ id: clause, documents }] = await clauses();
    expect(documents).toBe(3);
    const decide = (decision) => user.call(api.tasks.decideClause, { id, clause, decision });
    await expectRefusal(decide("rejected"), "finding.rejectionMissing");
    expect(await decide("confirmed")).toEqual({ decided: 2 });
    expect((await clauses()).map(({ findings }) => findings)).toEqual([
      { suspected: 0, confirmed: 2, rejected: 1 },
      { suspected: 2, confirmed: 0, rejected: 0 },
    ]);
    expect(await items(id, { clause, decision: "confirmed" })).toHaveLength(2);
    expect((await user.call(api.tasks.sum, { id: other })).findings.confirmed).toBe(0);
    expect(await decide("suspected")).toEqual({ decided: 2 });
    expect((await clauses())[0].findings).toEqual({ suspected: 2, confirmed: 0, rejected: 1 });
  });

  it("opens assigned documents, and those alone, to a colleague until they are taken back", async () => {
    const id = await create();
    await setStatus(id, "paused");
    await uploadToTask(user, id, "a.zip", zipOf(policies(4)));
    const [first, second] = [await reviewerAt(office), await reviewerAt(office)];
    const assign = (which, people) =>
      user.call(api.tasks.assign, { id, which, assigneeIds: people.map((each) => each.id) });
    await expectRefusal(assign({}, [await reviewerAt(await product.institution())]), "task.notColleague");
    expect(await assign({}, [first, second])).toEqual({ assigned: 4 });
    await setStatus(id, "running");
    await untilTaskReviewed(user, id);

    expect(await product.toldTo(first)).toEqual(["message.taskAssigned"]);
    expect((await first.call(api.tasks.list, {})).records).toMatchObject([
      { canManage: false, counts: { received: 2 } },
    ]);
    const [{ id: clause }] = (await first.call(api.tasks.clauses, { id })).records;
    expect(await first.call(api.tasks.decideClause, { id, clause, decision: "confirmed" })).toEqual({ decided: 2 });
    await expectRefusal(first.call(api.tasks.setStatus, { id, status: "paused" }), "access.denied");
    const [theirs] = await items(id, {}, second);
    await expectRefusal(first.call(api.documents.record, { id: theirs.documentId }), "record.notFound");

    await assign([theirs.id], [first]);
    expect((await first.call(api.documents.record, { id: theirs.documentId })).canDecide).toBe(true);
    await expectRefusal(second.call(api.documents.record, { id: theirs.documentId }), "record.notFound");
    await assign({ assignee: first.id }, []);
    await expectRefusal(first.call(api.tasks.record, { id }), "record.notFound");
  });

  it("hands a leaver's tasks and assignments to their successor", async () => {
    const id = await taskOf([CLEAN]);
    await user.call(api.tasks.assign, { id, which: {}, assigneeIds: [user.id] });
    const successor = await reviewerAt(office);
    await workHandedOver.publish(product.platform, {
      fromUserId: user.id,
      toUserId: successor.id,
      institutionId: office.id,
    });
    expect(await successor.call(api.tasks.record, { id })).toMatchObject({ canManage: true });
    expect(await items(id, {}, successor)).toMatchObject([{ assignee: { id: successor.id } }]);
    await expectRefusal(user.call(api.tasks.record, { id }), "record.notFound");
  });
});
