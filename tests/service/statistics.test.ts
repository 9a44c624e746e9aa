import { and, eq, isNotNull } from "drizzle-orm";
import { beforeAll, describe, expect, it } from "vitest";
import { latestWithEnough, sumFigures } from "#api/reporting/measure-counts/index.ts";
import { api } from "#contract/index.ts";
import { readIn } from "#contract/reporting/measure-counts/values.ts";
import { yearBefore } from "#contract/reporting/reports/values.ts";
import { GROUPINGS, WORK_KINDS } from "#contract/reporting/work-statistics/values.ts";
import { departments, users } from "#schema/identity/accounts.ts";
import { workOrderEntries } from "#schema/oversight/work-orders.ts";
import { documents, findingHistory, findings } from "#schema/review/documents.ts";
import { issuedLetters } from "#schema/review/letters.ts";
import { submissions } from "#schema/review/submissions.ts";
import { untilTaskReviewed, uploadFile, uploadToTask } from "#server/direct-client.ts";
import { LAWFUL, LOCAL_REWARD, policyText, reviewed } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { inDays, receivedAt, tabsOf } from "../support/returns.ts";

const product = useProduct();
const { statistics } = api;
const Q1 = { year: 2025, quarter: 1 };
const SECRET = "街道尚未公开的若干措施";
let boss, officer, drafter, district, rewardRule, supplierRule;

/*
 * 北京市局 (boss) > 东城区局 (officer) > 东华门街道 (drafter), and 西城区局, which does nothing. In Shanghai time:
 *
 *   measure     of        arrived          decisions
 *   old         drafter   31 Dec 23:59:59  -
 *   draft       drafter   1 Jan 00:00      drafter rejects one after 1 day; officer confirms one after 3; then revised
 *   inForce     officer   1 Feb            officer confirms one after 5 days, rejects one after 10
 *   edge        officer   31 Mar 23:59:59  officer rejects the scorer's on 1 April
 *   in a task   boss      1 Mar            -
 */
beforeAll(async () => {
  const { db } = product;
  const city = await product.institution({ name: "北京市局", level: 1, regionCode: "110000" });
  district = await product.institution({ name: "东城区局", level: 3, regionCode: "110101", parentId: city.id });
  await product.institution({ name: "西城区局", level: 3, regionCode: "110102", parentId: city.id });
  const street = await product.institution({
    name: "东华门街道",
    level: 4,
    regionCode: "110101",
    parentId: district.id,
  });
  const [legal] = await db.insert(departments).values({ institutionId: district.id, name: "法规科" }).returning();
  boss = await product.user(city, { roles: ["reviewer"], displayName: "市审查员" });
  officer = await product.user(district, { roles: ["reviewer"], displayName: "区审查员", departmentId: legal.id });
  drafter = await product.user(street, { displayName: "起草员" });
  const heir = await product.user(street, { displayName: "接手人" });

  const day = (date: string) => new Date(`2025-${date}T00:00:00+08:00`);
  async function decide(user, { id }, decision, date) {
    await user.call(api.documents.decide, { findingId: id, decision, rejection: "不构成限制" });
    await db
      .update(findingHistory)
      .set({ at: day(date) })
      .where(eq(findingHistory.findingId, id));
    await db
      .update(findings)
      .set({ decidedAt: day(date) })
      .where(eq(findings.id, id));
  }

  const old = await reviewed(drafter, `去年的通知\n${LAWFUL}`);
  const draft = await reviewed(drafter, policyText(SECRET));
  [rewardRule, supplierRule] = (
    await db.select().from(findings).where(eq(findings.documentId, draft.id)).orderBy(findings.start)
  ).map(({ rule }) => rule);
  await decide(drafter, draft.findings[0], "rejected", "01-02");
  const sent = await drafter.call(api.submissions.submit, {
    ...{ documentId: draft.id, reviewerId: district.id, explanation: "说明", firstOpinion: "初审意见" },
  });
  await decide(officer, draft.findings[1], "confirmed", "01-04");
  await officer.call(api.submissions.conclude, { ...sent, conclusion: "revise", answer: "请修改" });
  await db.update(submissions).set({ submittedAt: day("01-02"), endedAt: day("01-06") });
  await db.insert(issuedLetters).values({
    ...{ documentId: draft.id, institutionId: district.id, number: "1号", text: {}, conclusion: "revise" },
    ...{ issuedById: officer.id, issuedAt: day("01-06") },
  });
  const fileId = await uploadFile(drafter, "二稿.txt", policyText(SECRET));
  const [revisedId] = Object.values(
    await drafter.call(api.documents.revise, { id: draft.id, fileId, noStateSecrets: true }),
  );
  for await (const _ of drafter.stream(api.files.watchProgress, { ids: [revisedId] }));
  expect(await db.$count(findings, and(eq(findings.documentId, revisedId), isNotNull(findings.decidedAt)))).toBe(2);

  const inForce = await reviewed(officer, policyText("东城区若干措施"), { stage: "in-force" });
  await decide(officer, inForce.findings[0], "confirmed", "02-06");
  await decide(officer, inForce.findings[1], "rejected", "02-11");
  const order = await boss.call(api.workOrders.issue, {
    ...{ title: "整改工单", request: "请整改", dueOn: inDays(5), unitId: district.id },
    ...{ documentId: inForce.id, findingIds: [inForce.findings[0].id] },
  });
  await officer.call(api.workOrders.answer, { ...order, handling: 4, text: "研究中" });
  await boss.call(api.workOrders.sendBack, {
    ...(await boss.call(api.workOrders.get, order)),
    text: "不行",
    dueOn: inDays(5),
  });
  await officer.call(api.workOrders.answer, { ...order, handling: 2, text: "已废止" });
  const entries = await db.select().from(workOrderEntries).orderBy(workOrderEntries.at);
  for (const [index, date] of ["03-01", "03-09", "03-10", "03-12"].entries())
    await db
      .update(workOrderEntries)
      .set({ at: day(date) })
      .where(eq(workOrderEntries.id, entries[index].id));

  const edge = await reviewed(officer, `季末的办法\n第一条 ${LOCAL_REWARD}`);
  await db.update(findings).set({ source: "scorer", rule: null }).where(eq(findings.documentId, edge.id));
  await decide(officer, edge.findings[0], "rejected", "04-01");
  const sample = await reviewed(officer, policyText("示例"), { origin: "sample" });
  await decide(officer, sample.findings[0], "rejected", "02-02");

  const task = await boss.call(api.tasks.create, { name: "抽查" });
  await uploadToTask(boss, task.id, "通知.txt", `任务里的通知\n${LAWFUL}`);
  await untilTaskReviewed(boss, task.id);
  const [inTask] = await db.select().from(documents).where(eq(documents.ownerId, boss.id));

  // The drafter leaves for the district, and their documents go to a colleague.
  await db.update(documents).set({ ownerId: heir.id }).where(eq(documents.ownerId, drafter.id));
  await db.update(users).set({ institutionId: district.id, departmentId: legal.id }).where(eq(users.id, drafter.id));
  await receivedAt(db, [
    [old, "2024-12-31T15:59:59Z"],
    [draft, "2024-12-31T16:00:00Z"],
    [inForce, day("02-01").toISOString()],
    [sample, day("02-01").toISOString()],
    [inTask, day("03-01").toISOString()],
    [edge, "2025-03-31T15:59:59Z"],
  ]);
});

const done = (count, days = null, rejected = 0) => ({ count, days, rejected });
const BOSS = { measures: done(1), checks: done(1), orders: done(1) };
const DRAFTER = { measures: done(1), decisions: done(1, 1, 1) };
const OFFICER = {
  measures: done(2),
  decisions: done(3, 5, 1),
  submissions: done(1, 4),
  letters: done(1),
  answers: done(2, 5),
};
const DISTRICT = { ...OFFICER, measures: done(3), decisions: done(4, 4, 2) };

async function rowsOf(query, user = boss) {
  const { records } = await user.call(statistics.work, { ...Q1, ...query });
  return Object.fromEntries(
    records.map(({ name, institutionName, work }) => [[institutionName, name].join(" ").trim(), work]),
  );
}

it("counts a quarter's work by institution, each with those beneath it", async () => {
  expect(await rowsOf({})).toEqual({ "北京市局 (itself)": BOSS, 东城区局: DISTRICT, 西城区局: {} });
  expect(await rowsOf({ institutionId: district.id })).toEqual({ "东城区局 (itself)": OFFICER, 东华门街道: DRAFTER });
  expect((await boss.call(statistics.work, Q1)).all).toEqual({ ...BOSS, ...DISTRICT, measures: done(4) });
  const figures = await sumFigures(product.db, { institutionId: boss.institutionId, from: Q1, to: Q1 });
  expect(readIn(figures)).toBe(4);
});

it("puts work into the quarter in which it was done", async () => {
  expect((await boss.call(statistics.work, { year: 2024, quarter: 4 })).all).toEqual({ measures: done(1) });
  expect((await boss.call(statistics.work, { year: 2025, quarter: 2 })).all).toEqual({
    decisions: done(1, expect.closeTo(1 / 86_400, 9), 1),
  });
  expect((await boss.call(statistics.work, {})).all).toMatchObject({ measures: { count: 5 }, decisions: { count: 5 } });
});

it("credits the person who did the work, where they did it", async () => {
  expect(await rowsOf({ by: "user" })).toEqual({
    "北京市局 市审查员": BOSS,
    "东城区局 区审查员": OFFICER,
    "东城区局 起草员": {},
    "东华门街道 起草员": DRAFTER,
    "东华门街道 接手人": {},
  });
  expect(await rowsOf({ by: "department" })).toEqual({
    "北京市局 No department, or since moved": BOSS,
    "东城区局 法规科": OFFICER,
    "东华门街道 No department, or since moved": DRAFTER,
  });
});

it("gives each rule's rejections out of its decisions, and the scorer a row of its own", async () => {
  const byRule = async (filters) =>
    Object.fromEntries(
      (await boss.call(statistics.rules, filters)).map(({ id, confirmed, rejected }) => [id, [confirmed, rejected]]),
    );
  expect(await byRule(Q1)).toEqual({ [rewardRule]: [1, 1], [supplierRule]: [1, 1] });
  expect(await byRule({ year: 2025, deciders: "reviewers" })).toEqual({
    [rewardRule]: [1, 0],
    [supplierRule]: [1, 1],
    scorer: [0, 1],
  });
  const { records, counted } = await boss.call(statistics.records, {
    kind: "decisions",
    rule: supplierRule,
    decision: "rejected",
  });
  expect(counted).toBe(1);
  expect(records).toMatchObject([
    {
      title: "东城区若干措施",
      userName: "区审查员",
      days: 10,
      at: "2025-02-10T16:00:00.000Z",
      finding: { rejection: "不构成限制" },
    },
  ]);
});

it("opens behind each number as many records as it counts, and lists only those that the user may see", async () => {
  for (const by of GROUPINGS)
    for (const { share, work } of (await boss.call(statistics.work, { ...Q1, by })).records)
      for (const kind of WORK_KINDS) {
        const list = await boss.call(statistics.records, { ...Q1, ...share, kind });
        expect(list.counted).toBe(work[kind]?.count ?? 0);
        expect(JSON.stringify(list)).not.toContain(SECRET);
      }
  const titles = async (user, kind) =>
    (await user.call(statistics.records, { ...Q1, kind })).records.map(({ title }) => title);
  expect(await titles(boss, "measures")).toEqual(["任务里的通知", "东城区若干措施"]);
  expect(await titles(boss, "answers")).toEqual(["整改工单", "整改工单"]);
  expect(await titles(officer, "submissions")).toEqual([SECRET]);
});

it("shows nobody the work above or beside them", async () => {
  for (const call of [statistics.work, statistics.rules, statistics.records, statistics.institutions])
    await expectRefusal(officer.call(call, { institutionId: boss.institutionId }), "record.notFound");
  expect((await officer.call(statistics.institutions, {})).map(({ name }) => name)).toEqual(["东城区局", "东华门街道"]);
  expect(await officer.call(statistics.records, { userId: boss.id })).toMatchObject({
    counted: 0,
    subject: ["东城区局", "All time"],
  });
});

it("exports the same figures, with no turnaround where nothing was done", async () => {
  const tabs = await tabsOf(boss.download(statistics.export, Q1));
  expect(Object.keys(tabs)).toEqual(["Institution", "Department", "User", "Rule"]);
  expect(tabs.Institution.slice(3).map((cells) => cells.join())).toEqual([
    "东城区局,3,0,4,2,4,1,4,1,0,2,5",
    "西城区局,0,0,0,0,,0,,0,0,0",
    "Total,4,1,4,2,4,1,4,1,1,2,5",
  ]);
  expect(tabs.Rule.find((cells) => cells[1] === rewardRule).slice(3)).toEqual(["1", "1", "2", "50"]);
});

it("takes the dashboard's region, and opens on the dashboard's year", async () => {
  const inDistrict = { ...Q1, region: "110101" };
  const { all, records } = await boss.call(statistics.work, inDistrict);
  expect(all.measures.count).toBe(3);
  expect(readIn((await boss.call(api.monitoring.overview, inDistrict)).tally)).toBe(3);
  expect(records.map(({ name }) => name)).not.toContain("西城区局");
  expect((await boss.call(statistics.records, inDistrict)).counted).toBe(3);
  await expectRefusal(officer.call(statistics.work, { region: "110102" }), "monitoring.regionOutside");
  expect((await boss.call(statistics.opening, {})).year).toBe(2025);
  expect((await boss.call(api.monitoring.overview, {})).year).toBe(2025);
});

it.each([
  [[3, 400, 300], 1],
  [[201, 400, 300], 0],
  [[1, 0, 400], 2],
  [[1, 0, 0], 0],
  [[1, 2, 2], 1],
  [[0, 0, 0], undefined],
])("opens on the latest year with enough of %j", async (sizes, yearsAgo) => {
  expect(await latestWithEnough([0, 1, 2], 1 / 2, (ago) => sizes[ago])).toBe(yearsAgo);
});

describe("the year's report", () => {
  const reportOn = async (from, to) =>
    boss.call(api.reports.get, await boss.call(api.reports.createAnnual, { from, to }));
  const textOf = ({ passages }) => passages.map(({ text, rows }) => text ?? rows.join("\n")).join("\n");

  it("has the figures of the dashboard and the statistics, in tables that add up", async () => {
    const report = await reportOn("2025-01-01", "2025-03-31");
    const { tally } = await boss.call(api.monitoring.overview, Q1);
    const { all } = await boss.call(statistics.work, Q1);
    expect(report.isStale).toBe(false);
    expect(report.figures.annual.now).toMatchObject({
      ...{ read: readIn(tally), confirmed: tally.confirmed, suspected: tally.suspected, checked: tally.checked },
      ...{ submissions: all.submissions.count, letters: all.letters.count, orders: all.orders.count },
      taskDocuments: all.checks.count,
    });
    for (const kind of ["单位", "地区"]) {
      const { rows } = report.passages.find(({ header }) => header?.[0] === kind);
      expect(rows.map((row) => row[1])).toEqual(["1", "3", "4"]);
    }
    expect(textOf(report)).toContain("上年同期在本系统中没有记录，不作比较。");
  });

  it("counts any run of days to the second, against the year before", async () => {
    const readFrom = async (from, to) => (await reportOn(from, to)).figures.annual.now.read;
    expect(await readFrom("2024-12-31", "2025-04-01")).toBe(5);
    expect(await readFrom("2025-01-02", "2025-03-30")).toBe(2);
    const year = await reportOn("2025-01-01", "2025-12-31");
    expect(year.title).toBe("关于2025年度公平竞争审查工作情况的报告");
    expect(textOf(year)).toContain("已分析4件，比上年同期增加3件，增长300.0%。");
    expect(textOf(year)).not.toContain(SECRET);
    expect(yearBefore({ from: "2025-02-01", to: "2025-02-28" })).toEqual({ from: "2024-02-01", to: "2024-02-29" });
  });

  it("says that a period is empty, and refuses one that cannot be", async () => {
    const empty = await reportOn("2020-01-01", "2020-12-31");
    expect(textOf(empty)).toContain("本期在本系统中没有任何工作记录");
    expect(empty.passages.filter(({ type }) => type === "table")).toEqual([]);
    await expectRefusal(reportOn("2025-02-01", "2025-01-01"), "task.periodReversed");
    await expectRefusal(reportOn("2099-01-01", "2099-12-31"), "index.periodAhead");
  });
});
