import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { workHandedOver } from "#api/identity/accounts/index.ts";
import { sendPeriodicReports } from "#api/reporting/reports/pushes.ts";
import { signLink } from "#api/reporting/reports/signed-links.ts";
import { dayOf, officialDate, startOfDay } from "#contract/common/calendar.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { api } from "#contract/index.ts";
import { periodBefore } from "#contract/reporting/reports/values.ts";
import { readDocument } from "#formats/read/index.ts";
import { users } from "#schema/identity/accounts.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { reports as storedReports } from "#schema/reporting/reports.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { untilTaskReviewed, uploadToTask } from "#server/direct-client.ts";
import { bytesOf, LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { expectRefusal, startProduct, useProduct } from "../support/product.ts";

const product = useProduct();
const { reports, pushes } = api;

let bureau, unit, reviewer, drafter;
beforeEach(async () => {
  bureau = await product.institution({ name: "测试市市场监管局" });
  unit = await product.institution({ parentId: bureau.id });
  reviewer = await product.user(bureau, { roles: ["reviewer"] });
  drafter = await product.user(unit);
});

const get = (id) => reviewer.call(reports.get, { id });
const textOf = ({ passages }) => passages.map(({ text, rows }) => text ?? rows.join("\n")).join("\n");
const decide = (findingId, decision = "confirmed") =>
  reviewer.call(api.documents.decide, { findingId, decision, rejection: "合法" });
const inbox = async (user) => (await user.call(api.messages.list, {})).records.map(({ what }) => what.key);
const wordsIn = async (file) => plainText((await readDocument(await bytesOf(file))).blocks).replace(/\s/g, "");

/** Two measures with two findings each, a clean one and one that cannot be read. The first's findings are confirmed. */
async function checkedTask() {
  const { id: taskId } = await reviewer.call(api.tasks.create, { name: "一季度抽查" });
  const files = {
    "甲.txt": policyText("甲市产业发展若干措施"),
    "乙.txt": policyText("乙市产业发展若干措施"),
    "丙.txt": `某通知\n${LAWFUL}`,
    "丁.pdf": "%PDF-1.7 broken",
  };
  for (const [fileName, content] of Object.entries(files)) await uploadToTask(reviewer, taskId, fileName, content);
  await untilTaskReviewed(reviewer, taskId);
  const { records } = await reviewer.call(api.tasks.items, { id: taskId });
  const [first, second] = await Promise.all(
    ["甲.txt", "乙.txt"].map(async (name) => {
      const id = records.find(({ path }) => path === name).documentId;
      return { id, findingIds: (await reviewer.call(api.documents.findings, { id })).map((finding) => finding.id) };
    }),
  );
  for (const findingId of first.findingIds) await decide(findingId);
  return { taskId, first, second };
}

describe("a task's report", () => {
  it("keeps suspected findings apart, names what was not reviewed, and counts a handling once it is verified", async () => {
    const { taskId, first, second } = await checkedTask();
    await decide(second.findingIds[0], "rejected");
    await reviewer.call(api.cases.save, { findingId: first.findingIds[1], title: "指定清运企业" });
    const asked = { title: "整改", request: "请处理", unitId: unit.id, dueOn: dayOf(new Date()) };
    const order = await reviewer.call(api.workOrders.issue, {
      ...asked,
      documentId: first.id,
      findingIds: first.findingIds,
    });
    await drafter.call(api.workOrders.answer, { ...order, handling: 2, text: "已废止" });

    const { id } = await reviewer.call(reports.create, { taskId });
    const draft = textOf(await get(id));
    expect(draft).toContain("共接收文件4份，其中完成分析3份，分析失败1份。");
    expect(draft).toContain("确认问题2个，涉及文件1份。另有疑似问题1个尚待核实，涉及文件1份。经核实排除疑似问题1个。");
    expect(draft).toContain("共下发工单1件，其中已答复待核查1件。\n");
    expect((await reviewer.call(reports.savedCases, { id })).records).toMatchObject([
      { title: "指定清运企业", quote: NAMED_SUPPLIER },
    ]);
    expect((await reviewer.call(reports.draftedCases, { id })).records).toMatchObject([{ quote: LOCAL_REWARD }]);

    await reviewer.call(api.workOrders.close, { ...order, version: 2, outcome: 4, text: "属实" });
    await reviewer.call(reports.refresh, { id });
    expect(textOf(await get(id))).toContain(
      "已办结1件。已办结工单的核查结果为：督促修订或废止1件。承办单位的处理方式为：废止1件。",
    );
  });

  it("names each case's unit, totals the units, and comes as a .docx", async () => {
    const { taskId, first } = await checkedTask();
    await product.db.update(taskItems).set({ unitId: unit.id }).where(eq(taskItems.documentId, first.id));
    const { id } = await reviewer.call(reports.create, { taskId });
    expect((await get(id)).passages.find(({ caption }) => caption === "表1　各单位问题情况").rows).toEqual([
      [unit.name, "1", "1", "2", "0"],
      ["未指明单位", "2", "0", "0", "2"],
      ["合计", "3", "1", "2", "2"],
    ]);
    const link = await reviewer.call(reports.signLink, { id, export: "docx" });
    const words = await wordsIn(await product.visitor.download(reports.exportDocx, link));
    expect(words).toContain("表1各单位问题情况");
    expect(words).toContain(`所属单位：${unit.name.replace(/\s/g, "")}。`);
    await expectRefusal(product.visitor.download(reports.exportPdf, link), "report.linkInvalid");
  });

  it("dates the check by the task, and says how many of its documents lie outside its scope", async () => {
    const { taskId, first, second } = await checkedTask();
    for (const [{ id }, issuedOn] of [
      [first, "2020-06-01"],
      [second, "2019-06-01"],
    ])
      await reviewer.call(api.documents.correct, { id, title: "若干措施", stage: "in-force", issuedOn });
    const task = await reviewer.call(api.tasks.record, { id: taskId });
    await reviewer.call(api.tasks.edit, { ...task, periodFrom: "2020-01-01", periodTo: "2020-12-31" });
    const text = textOf(await get((await reviewer.call(reports.create, { taskId })).id));
    expect(text).toContain(
      `任务于${officialDate(dayOf(new Date()))}开始。审查对象为自2020年1月1日起至2020年12月31日止印发的文件。`,
    );
    expect(text).toMatch(/有1份文件不在上述范围内，有1份文件因未记录.*已一并计入下列统计。/);
  });

  it("has a risk table that adds up to its text, and leaves an earlier report's table as it was", async () => {
    const { taskId, second } = await checkedTask();
    await product.db.update(findings).set({ risk: "low" }).where(eq(findings.id, second.findingIds[0]));
    await decide(second.findingIds[0]);
    const { id } = await reviewer.call(reports.create, { taskId });
    const report = await get(id);
    expect(textOf(report)).toContain("确认问题3个，涉及文件2份。另有疑似问题1个尚待核实，涉及文件1份。");
    const { rows } = report.passages.find(({ header }) => header?.[0] === "风险等级");
    expect(rows.at(-1)).toEqual(["合计", "3", "2", "1", "1"]);

    const { byFindingRisk: _, ...figures } = report.figures;
    await product.db.update(storedReports).set({ figures }).where(eq(storedReports.id, id));
    expect((await get(id)).passages.map(({ header }) => header?.[0])).toContain("文件风险（含待核实）");
  });

  it("keeps edits through an update, is issued only as it was read and as it is true, and is then frozen", async () => {
    const { taskId, first, second } = await checkedTask();
    const { id } = await reviewer.call(reports.create, { taskId });
    const [kept, dropped] = first.findingIds;
    const edit = (fields) => reviewer.call(reports.edit, { id, title: "抽查报告", advice: "继续督促。", ...fields });
    await edit({ version: 1 });
    await expectRefusal(edit({ version: 1, advice: "另一人的文字" }), "report.changed");
    await reviewer.call(reports.editCase, { id, version: 2, caseId: kept, title: "落户奖励", analysis: "我的分析" });
    await reviewer.call(reports.printCase, { id, caseId: dropped, isPrinted: false });
    await expectRefusal(reviewer.call(reports.issue, { id, version: 2 }), "report.changedBeforeIssue");

    expect((await get(id)).isStale).toBe(false);
    await decide(second.findingIds[0]);
    await expectRefusal(reviewer.call(reports.issue, await get(id)), "report.stale");
    await reviewer.call(reports.refresh, { id });
    await reviewer.call(reports.issue, await get(id));
    const issued = await get(id);
    expect(textOf(issued)).toMatch(/确认问题3个.*案例\d：落户奖励.*我的分析.*继续督促。/s);
    expect(textOf(issued)).not.toContain(NAMED_SUPPLIER);

    await reviewer.call(api.tasks.remove, { id: taskId, erasesDocuments: true });
    expect(await get(id)).toEqual({ ...issued, taskId: null });
    expect((await reviewer.call(reports.draftedCases, { id })).records.map(({ documentId }) => documentId)).toEqual([
      null,
      null,
      null,
    ]);
    await expectRefusal(edit({ version: issued.version }), "report.frozen");
    for (const change of [reports.refresh, reports.remove])
      await expectRefusal(reviewer.call(change, { id }), "report.frozen");
  });

  it("is shared as its task is, is handed over, and as a draft forgets an erased document", async () => {
    const { taskId, first } = await checkedTask();
    const { id } = await reviewer.call(reports.create, { taskId });
    const colleague = await product.user(bureau, { roles: ["reviewer"] });
    for (const user of [
      colleague,
      product.admin,
      await product.user(unit, { roles: ["reviewer"], filePermission: 2 }),
    ]) {
      for (const call of [reports.get, reports.draftedCases, reports.savedCases, reports.signLink, reports.remove]) {
        await expectRefusal(user.call(call, { id, export: "pdf" }), "record.notFound");
      }
      await expectRefusal(user.call(reports.create, { taskId }), "record.notFound");
    }
    const head = await product.user(bureau, { roles: ["administrator"], filePermission: 2 });
    expect(await head.call(reports.get, { id })).toMatchObject({ isStale: false });

    await product.db.transaction(() =>
      workHandedOver.publish(product.platform, {
        fromUserId: reviewer.id,
        toUserId: colleague.id,
        institutionId: bureau.id,
      }),
    );
    expect((await reviewer.call(reports.list, {})).total).toBe(0);
    expect(textOf(await colleague.call(reports.get, { id }))).toContain(LOCAL_REWARD);
    await colleague.call(api.files.remove, { id: first.id });
    expect(textOf(await colleague.call(reports.get, { id }))).not.toContain(LOCAL_REWARD);
  });

  it("is exported without a login, by a link for one user and one export that expires", async () => {
    const { id } = await reviewer.call(reports.create, { taskId: (await checkedTask()).taskId });
    const link = await reviewer.call(reports.signLink, { id, export: "pdf" });
    const pdf = (changes = {}) => product.visitor.download(reports.exportPdf, { ...link, ...changes });
    expect(await wordsIn(pdf())).toMatch(/关于一季度抽查情况的报告（草稿）.*确认问题2个/);
    const sheet = await wordsIn(
      product.visitor.download(reports.exportCases, await reviewer.call(reports.signLink, { id, export: "cases" })),
    );
    expect([sheet.includes(LOCAL_REWARD), sheet.includes("乙市")]).toEqual([true, false]);

    await expectRefusal(product.visitor.download(reports.exportCases, link), "report.linkInvalid");
    for (const changes of [{ user: product.admin.id }, { expires: "9999999999" }, { signature: "" }, { id: "x" }]) {
      await expectRefusal(pdf(changes), "report.linkInvalid");
    }
    await expectRefusal(
      pdf(await signLink(product.db, "pdf", id, reviewer.id, new Date(Date.now() - 31 * 60_000))),
      "report.linkExpired",
    );
    for (const [changes, key] of [
      [{ isDisabled: true }, "access.denied"],
      [{ isDisabled: false, roles: ["drafter"] }, "access.denied"],
      [{ roles: ["reviewer"], institutionId: unit.id }, "record.notFound"],
    ]) {
      await product.db.update(users).set(changes).where(eq(users.id, reviewer.id));
      await expectRefusal(pdf(), key);
    }
  });
});

describe("periodic reports", () => {
  const ask = (user, autoPushReport) =>
    user.call(pushes.setReminders, { autoPushReport, daysAhead: 3, repeatsWeekly: false });
  const listed = async () => (await reviewer.call(reports.list, {})).records;

  it("cover the last whole week, month or quarter", () => {
    expect(periodBefore("weekly", "2027-01-03")).toEqual({ from: "2026-12-21", to: "2026-12-27" });
    expect(periodBefore("weekly", "2027-01-04")).toEqual({ from: "2026-12-28", to: "2027-01-03" });
    expect(periodBefore("monthly", "2028-03-01")).toEqual({ from: "2028-02-01", to: "2028-02-29" });
    expect(periodBefore("quarterly", "2027-03-31")).toEqual({ from: "2026-10-01", to: "2026-12-31" });
  });

  it("count what the user may see by Shanghai's days, and come once, even after being removed", async () => {
    const arrivals = [
      [reviewer, "2025-02-28T15:59:59Z"],
      [reviewer, "2025-02-28T16:00:00Z"],
      [drafter, "2025-03-31T15:59:59Z", "in-force"],
      [drafter, "2025-03-15T00:00:00Z", "draft"],
    ];
    for (const [owner, at, stage] of arrivals) {
      const { id, findings } = await reviewed(owner, policyText(), { stage });
      await owner.call(api.documents.decide, { findingId: findings[0].id, decision: "confirmed" });
      await product.db
        .update(documents)
        .set({ createdAt: new Date(at) })
        .where(eq(documents.id, id));
    }
    await expectRefusal(ask(drafter, "010"), "access.denied");
    await ask(reviewer, "011");
    const run = () => sendPeriodicReports(product.platform, startOfDay("2025-04-01"));
    await Promise.all([run(), run()]);
    const made = await listed();
    expect(made.map(({ kind, figures }) => [kind, figures.counts.received, figures.findings])).toEqual([
      ["quarterly", 3, { confirmed: 3, suspected: 3, rejected: 0 }],
      ["monthly", 2, { confirmed: 2, suspected: 2, rejected: 0 }],
    ]);
    expect(textOf(await get(made[1].id))).toContain("高风险,2,2");
    const head = await product.user(bureau, { roles: ["administrator"], filePermission: 2 });
    await expectRefusal(head.call(reports.get, made[0]), "record.notFound");

    await reviewer.call(reports.remove, made[0]);
    await run();
    expect(await listed()).toHaveLength(1);
    expect((await inbox(reviewer)).filter((key) => key.includes("report"))).toEqual([
      "message.report.quarterly",
      "message.report.monthly",
    ]);
  });

  it.runIf(process.env.TEST_DATABASE_URL)("come once from two processes on PostgreSQL", async () => {
    const rival = await startProduct({ sharing: product.env });
    await ask(reviewer, "100");
    const now = new Date();
    await Promise.all([product, rival].map(({ platform }) => sendPeriodicReports(platform, now)));
    await rival.close();
    expect([await inbox(reviewer), rival.errors]).toEqual([["message.report.weekly"], []]);
  });
});

it("tells of a flagged file only those who asked and may see it, once", async () => {
  const silent = await product.user(bureau, { roles: ["reviewer"] });
  const stranger = await product.user(await product.institution(), { roles: ["reviewer"] });
  for (const user of [reviewer, drafter, stranger]) await user.call(pushes.setFlagMessages, { illFilePush: true });
  const { id } = await reviewed(drafter, policyText(), { stage: "in-force" });
  expect(await inbox(drafter)).toEqual(["message.flagged"]);
  await reviewed(drafter, policyText(), { stage: "draft" });
  await reviewed(drafter, `某通知\n${LAWFUL}`, { stage: "in-force" });
  await drafter.call(api.files.analyseAgain, { id });
  for await (const _ of drafter.stream(api.files.watchProgress, { ids: [id] }));
  expect([await inbox(reviewer), await inbox(silent), await inbox(stranger)]).toEqual([["message.flagged"], [], []]);
});
