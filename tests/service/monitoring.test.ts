import { eq } from "drizzle-orm";
import { beforeAll, describe, expect, it } from "vitest";
import { userJoined } from "#api/accounts/index.ts";
import { documentsChanged } from "#api/documents/index.ts";
import { figuresArea, sumByInstitution, sumFigures } from "#api/figures/index.ts";
import { api } from "#contract/index.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { LISTED_COUNTS } from "#contract/values/figures.ts";
import { userRegions, users } from "#schema/accounts.ts";
import { documents, findings } from "#schema/documents.ts";
import { figureDefinitions, measures, rollUps } from "#schema/figures.ts";
import { untilTaskReviewed, uploadFile, uploadToTask } from "#server/direct-client.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, reviewed } from "../support/documents.ts";
import { expectExactFigures, storedFigures } from "../support/figures.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const product = useProduct();
const { monitoring } = api;

// The engine raises the first as measures-19-3 (costs) and the second as measures-11-1 (market access), both high.
const textOf = (title, ...clauses) => [title, ...clauses.map((each, at) => `第${"一二"[at]}条 ${each}`)].join("\n");
const BOTH = [LOCAL_REWARD, NAMED_SUPPLIER];
const inForce = { stage: "in-force" };

const reviewerAt = (institution) => product.user(institution, { roles: ["reviewer"], filePermission: 2 });
const decide = (user, { id: findingId }, decision) =>
  user.call(api.documents.decide, { findingId, decision, rejection: "不构成限制" });

async function untilAnalysed(user, id) {
  for await (const _ of user.stream(api.files.watchProgress, { ids: [id] }));
  return id;
}

async function revise(user, id, text) {
  const fileId = await uploadFile(user, "修订.txt", text);
  return untilAnalysed(user, (await user.call(api.documents.revise, { id, fileId, noStateSecrets: true })).documentId);
}

async function onlyItemOf(user, taskId) {
  await untilTaskReviewed(user, taskId);
  const [item] = (await user.call(api.tasks.items, { id: taskId })).records;
  return { ...item, taskId, findings: await user.call(api.documents.findings, { id: item.documentId }) };
}

async function spotCheck(user, fields = {}) {
  const { id } = await user.call(api.tasks.create, { name: "抽查", ...fields });
  await user.call(api.tasks.drawSample, { id, size: 1 });
  return onlyItemOf(user, id);
}

async function collect(user, text, correction) {
  const { id } = await user.call(api.tasks.create, { name: "归集" });
  await uploadToTask(user, id, "措施.txt", text);
  const item = await onlyItemOf(user, id);
  await user.call(api.tasks.correctItem, { id, itemId: item.id, ...correction });
  return item;
}

async function order(user, unit, documentId, { id }) {
  const asked = { title: "整改", request: "请处理", unitId: unit.id, dueOn: dayOf(new Date()) };
  return (await user.call(api.workOrders.issue, { ...asked, documentId, findingIds: [id] })).id;
}

async function answer(user, id, text) {
  const revisedFileId = await uploadFile(user, "整改稿.txt", text);
  await user.call(api.workOrders.answer, { id, handling: 1, text: "已修订", revisedFileId, noStateSecrets: true });
  return untilAnalysed(user, (await user.call(api.workOrders.get, { id })).revision.id);
}

/** Without what is zero. */
const counted = (tally) => Object.fromEntries(Object.entries(tally).filter(([, value]) => value !== 0));

describe("a municipality's figures, worked out by hand", () => {
  const Q2 = { year: 2025, quarter: 2 };
  let city, yuzhong, director, wanzhouReviewer;

  /*
   *    Unit      Received (Shanghai)  Stage     Findings
   * A  commerce  2024-12-31 23:59:59  draft     none
   * B  commerce  2025-01-01 00:00:00  draft     none; pasted
   * C  commerce  2025-03-31 23:59:59  in force  reward confirmed by the unit, supplier suspected; transport
   * D  渝中区    2025-04-01 00:00:00  in force  both rejected by the unit. A spot check confirms the supplier and
   *                                             rejects the reward, and its order is answered with a clean draft
   * E  渝中区    2025-05              draft     two versions, of which the second has only the reward; health
   * F  万州区    2025-05              in force  collected by the city, which confirms the reward and adds a low
   *                                             finding of its own on conduct; finance
   * G  万州区    2025-06-30 23:59:59  in force  none
   * H  万州区    2025-05              draft     partly read, with nothing found
   * I  万州区    2025-05              draft     failed
   * and a sample, which is no measure. 江北区 has an institution and no measure.
   */
  beforeAll(async () => {
    city = await product.institution({ name: "市局", level: 1, regionCode: "500000" });
    const beneath = (name, level, regionCode) => product.institution({ name, level, regionCode, parentId: city.id });
    const commerce = await product.user(await beneath("市商务委", 1, "500000"));
    yuzhong = await beneath("渝中区局", 3, "500103");
    const wanzhou = await beneath("万州区局", 3, "500101");
    await beneath("江北区局", 3, "500105");
    director = await reviewerAt(city);
    const yuzhongDrafter = await product.user(yuzhong);
    wanzhouReviewer = await reviewerAt(wanzhou);

    async function receivedAt(moment, id) {
      const createdAt = new Date(`${moment}+08:00`);
      await product.db.update(documents).set({ createdAt }).where(eq(documents.id, id));
      await documentsChanged.publish(product.platform, { documentIds: [id] });
    }
    async function add(moment, ...what) {
      const document = await reviewed(...what);
      await receivedAt(moment, document.id);
      return document;
    }
    const MAY = "2025-05-10T10:00:00";

    await add("2024-12-31T23:59:59", commerce, textOf("甲通知", LAWFUL));
    await add("2025-01-01T00:00:00", commerce, textOf("乙通知", LAWFUL), { origin: "paste" });
    const c = await add("2025-03-31T23:59:59", commerce, textOf("网约车管理办法", ...BOTH), inForce);
    await decide(commerce, c.findings[0], "confirmed");

    const d = await add("2025-04-01T00:00:00", yuzhongDrafter, textOf("丁若干措施", ...BOTH), inForce);
    for (const finding of d.findings) await decide(yuzhongDrafter, finding, "rejected");
    const copy = await spotCheck(director, { regions: ["重庆市/渝中区"] });
    await decide(director, copy.findings[0], "rejected");
    await decide(director, copy.findings[1], "confirmed");
    const orderId = await order(director, yuzhong, copy.documentId, copy.findings[1]);
    await answer(yuzhongDrafter, orderId, textOf("丁若干措施", LAWFUL));

    const e = await add(MAY, yuzhongDrafter, textOf("医疗发展若干措施", ...BOTH));
    await revise(yuzhongDrafter, e.id, textOf("医疗发展若干措施", LOCAL_REWARD));

    const f = await collect(director, textOf("己若干措施", LOCAL_REWARD, LAWFUL), {
      industry: "finance",
      unitId: wanzhou.id,
    });
    await receivedAt(MAY, f.documentId);
    await decide(director, f.findings[0], "confirmed");
    const own = { quote: LAWFUL, standard: "measures-21-1", risk: "low", reason: "强制经营者" };
    await director.call(api.documents.addFinding, { id: f.documentId, ...own });
    await director.call(api.cases.save, { findingId: f.findings[0].id, title: "落户奖励案" });

    await add("2025-06-30T23:59:59", wanzhouReviewer, textOf("庚若干措施", LAWFUL), inForce);
    await add(MAY, wanzhouReviewer, `${textOf("辛通知", LAWFUL)}\ufffd`);
    await add(MAY, wanzhouReviewer, "%PDF-1.4 and no more", { name: "坏.pdf" });
    await add(MAY, wanzhouReviewer, textOf("示例若干措施", ...BOTH), { ...inForce, origin: "sample" });
  });

  const split = (rows) => rows.filter(({ read }) => read > 0).map((row) => Object.values(row));

  it("sums a quarter, beside the one before", async () => {
    const { tally, previous, regions } = await director.call(monitoring.overview, Q2);
    expect(regions).toEqual([{ value: "500000", name: "重庆市", isOwnLevel: false }]);
    expect(counted(tally)).toEqual({
      ...{ measures: 6, reviewed: 4, partial: 1, failed: 1, inForce: 3, inForceReviewed: 3 },
      ...{ confirmed: 2, suspected: 1, confirmedFindings: 3, suspectedFindings: 1, rejectedFindings: 1 },
      ...{ checked: 2, faulted: 2, faultsHigh: 2, faultsLow: 1 },
    });
    // What a unit confirmed in its own measure is no fault.
    expect(counted(previous)).toEqual({
      ...{ measures: 2, reviewed: 2, inForce: 1, inForceReviewed: 1 },
      ...{ confirmed: 1, confirmedFindings: 1, suspectedFindings: 1 },
    });
  });

  it("parts years and quarters at midnight in Shanghai", async () => {
    const { tally, previous } = await director.call(monitoring.overview, { year: 2025 });
    expect([tally.measures, previous.measures]).toEqual([8, 1]);
    const trend = await director.call(monitoring.trend, { year: 2025, quarter: 3 });
    expect([trend.length, trend[0].year, trend[0].quarter, trend[7].read]).toEqual([8, 2023, 4, 0]);
    // Read, confirmed, suspected, and then the key.
    expect(split(trend)).toEqual([
      [1, 0, 0, 2024, 4],
      [2, 1, 0, 2025, 1],
      [5, 2, 1, 2025, 2],
    ]);
  });

  it("splits the measures by risk, industry, source, level and region", async () => {
    const year = { year: 2025 };
    expect(split(await director.call(monitoring.byRisk, year))).toEqual([
      [4, 3, 1, "high"],
      [2, 0, 0, "none"],
      [1, 0, 0, "unread"],
    ]);
    expect(split(await director.call(monitoring.byIndustry, year))).toEqual([
      [1, 1, 0, "transport"],
      [1, 1, 0, "finance"],
      [1, 0, 1, "health"],
      [4, 1, 0, "unclassified"],
    ]);
    const { bySource, byLevel } = await director.call(monitoring.sources, year);
    expect(split([...bySource, ...byLevel])).toEqual([
      [5, 2, 1, "upload"],
      [1, 0, 0, "paste"],
      [1, 1, 0, "task"],
      [2, 1, 0, 1],
      [5, 2, 1, 3],
    ]);
    expect((await director.call(monitoring.analysis, year)).byRegion.map(Object.values)).toEqual([
      [2, 1, 0, "500000本级", "重庆市", true],
      [3, 1, 0, "500101", "万州区", false],
      [2, 1, 1, "500103", "渝中区", false],
      [0, 0, 0, "500105", "江北区", false],
    ]);
  });

  it("splits the findings by type, risk and standard, with each decision apart", async () => {
    const year = { year: 2025 };
    // Measures confirmed and only suspected; findings confirmed, suspected and rejected; the key.
    const found = (rows) => rows.map(Object.values).filter(([confirmed, suspected]) => confirmed + suspected > 0);
    expect(found(await director.call(monitoring.byCategory, year))).toEqual([
      [1, 1, 1, 1, 0, "market-access"],
      [2, 1, 2, 1, 1, "costs"],
      [1, 0, 1, 0, 0, "conduct"],
    ]);
    expect(found(await director.call(monitoring.byFindingRisk, year))).toEqual([
      [3, 1, 3, 2, 1, "high"],
      [1, 0, 1, 0, 0, "low"],
    ]);
    const { byStandard } = await director.call(monitoring.analysis, year);
    expect(byStandard.map(({ standard, confirmed, suspected }) => [standard.id, confirmed, suspected])).toEqual([
      ["measures-19-3", 2, 1],
      ["measures-11-1", 1, 1],
      ["measures-21-1", 1, 0],
    ]);
  });

  it("lists behind each number as many measures as it says", async () => {
    const year = { year: 2025 };
    const behind = async (which) => (await director.call(monitoring.documents, { ...year, ...which })).counted;
    const { tally } = await director.call(monitoring.overview, year);
    const ofMeasures = { ...tally, read: 7, confirmedFindings: 3, suspectedFindings: 2, rejectedFindings: 1 };
    for (const count of LISTED_COUNTS) expect(await behind({ count }), count).toBe(ofMeasures[count]);

    const { bySource, byLevel } = await director.call(monitoring.sources, year);
    const { byRegion, byStandard } = await director.call(monitoring.analysis, year);
    const facets = {
      risk: await director.call(monitoring.byRisk, year),
      industry: (await director.call(monitoring.byIndustry, year)).filter(({ read }) => read > 0),
      category: await director.call(monitoring.byCategory, year),
      findingRisk: await director.call(monitoring.byFindingRisk, year),
      source: bySource,
      level: byLevel,
      region: byRegion.map((row) => ({ ...row, key: row.value })),
      standard: byStandard.map((row) => ({ ...row, key: row.standard.id })),
    };
    for (const [facet, rows] of Object.entries(facets))
      for (const row of rows)
        for (const count of ["read", "confirmed", "suspected"].filter((each) => each in row))
          expect(await behind({ [facet]: row.key, count }), `${row.key} ${count}`).toBe(row[count]);
  });

  it("counts the drafts beneath, and shows only what is in force", async () => {
    const list = await director.call(monitoring.documents, Q2);
    expect(list).toMatchObject({ counted: 6, total: 3 });
    expect(list.records).toMatchObject([
      { title: "庚若干措施", unit: "万州区局", risk: "none" },
      { title: "己若干措施", unit: "万州区局", findings: { confirmed: 2 }, faults: 2 },
      { title: "丁若干措施", risk: "high", findings: { confirmed: 1, suspected: 0, rejected: 1 }, faults: 1 },
    ]);
    // The city's copy of the district's measure counts for the district, and is not the district's to open.
    expect(await wanzhouReviewer.call(monitoring.documents, Q2)).toMatchObject({ counted: 4, total: 3 });
  });

  it("takes a district however it is written, and the municipality's own level", async () => {
    const received = async (region) =>
      (await director.call(monitoring.overview, { year: 2025, region })).tally.measures;
    for (const region of ["500103", "渝中区", "重庆市/重庆市/渝中区"]) expect(await received(region)).toBe(2);
    expect([await received("重庆市/本级"), await received("重庆"), await received("500105")]).toEqual([2, 8, 0]);
    const { choices } = await director.call(monitoring.overview, {});
    expect(choices.map(({ value }) => value)).toEqual(["500000本级", "500101", "500103", "500105"]);
  });

  it("keeps a caller to their own tree and regions", async () => {
    for (const region of ["渝中区", "重庆市", "杭州市"])
      await expectRefusal(wanzhouReviewer.call(monitoring.overview, { region }), "monitoring.regionOutside");
    const sibling = await reviewerAt(await product.institution({ level: 1, regionCode: "500000" }));
    expect((await sibling.call(monitoring.overview, Q2)).tally.measures).toBe(0);

    const narrowed = await reviewerAt(city);
    const give = (regionCode, isOwnLevel) =>
      product.db.insert(userRegions).values({ userId: narrowed.id, regionCode, isOwnLevel });
    await give("500000", true);
    await expectRefusal(narrowed.call(monitoring.byRisk, Q2), "access.denied");
    await give("500103", false);
    expect((await narrowed.call(monitoring.overview, { year: 2025 })).tally.measures).toBe(4);
    expect((await narrowed.call(monitoring.documents, { year: 2025 })).counted).toBe(4);
    await expectRefusal(narrowed.call(monitoring.documents, { region: "万州区" }), "monitoring.regionOutside");
  });

  it("shows the period's saved cases to those who may see them, before teaching cases", async () => {
    const real = async (user, filters) =>
      (await user.call(monitoring.classicCases, filters)).map(({ title, isFictional }) => !isFictional && title);
    expect(await real(director, Q2)).toEqual(["落户奖励案", false, false]);
    expect(await real(director, { year: 2025, quarter: 1 })).toEqual([false, false, false]);
    expect(await real(wanzhouReviewer, Q2)).toEqual([false, false, false]);
  });

  it("gives each institution's own figures", async () => {
    const sums = await sumByInstitution(product.db, { institutionId: city.id });
    expect([sums.size, sums.get(yuzhong.id).measures, sums.get(yuzhong.id).faultsHigh]).toEqual([3, 2, 1]);
  });

  it("is filled at the start for a database that was written without it", async () => {
    await expectExactFigures(product.db);
    const kept = await storedFigures(product.db);
    for (const table of [measures, rollUps, figureDefinitions]) await product.db.delete(table);
    await product.db.update(findings).set({ decidedInId: null });
    await figuresArea.start(product.platform);
    expect(await storedFigures(product.db)).toEqual(kept);
  });
});

describe("the figures follow each change", () => {
  async function offices() {
    const office = await product.institution({ regionCode: "330100" });
    const unit = await product.institution({ name: "县局", level: 3, regionCode: "330122", parentId: office.id });
    const supervisor = await product.user(office, { roles: ["administrator"], filePermission: 2 });
    const figures = async (scope = {}) => counted(await sumFigures(product.db, { institutionId: unit.id, ...scope }));
    return { office, unit, supervisor, drafter: await product.user(unit), figures };
  }
  const putAt = (user, id, stage) => user.call(api.documents.correct, { id, title: "若干措施", stage });

  it("lets a revision stand for a measure in force only once it is in force itself", async () => {
    const { drafter, figures } = await offices();
    const { id } = await reviewed(drafter, textOf("若干措施", LOCAL_REWARD), inForce);
    const revisedId = await revise(drafter, id, textOf("若干措施", LAWFUL));
    const clean = { measures: 1, reviewed: 1, inForce: 1, inForceReviewed: 1 };
    expect(await figures()).toEqual({ ...clean, suspected: 1, suspectedFindings: 1 });
    await putAt(drafter, revisedId, "in-force");
    expect(await figures()).toEqual(clean);
    await drafter.call(api.files.remove, { id: revisedId });
    expect(await figures()).toMatchObject({ measures: 1, suspected: 1 });
    await drafter.call(api.files.remove, { id });
    expect(await figures()).toEqual({});
    await expectExactFigures(product.db);
  });

  it("keeps a supervisor's finding whatever the unit does, until the check is stopped", async () => {
    const { unit, supervisor, drafter, figures } = await offices();
    const { id, findings } = await reviewed(drafter, textOf("若干措施", LOCAL_REWARD), inForce);
    await decide(drafter, findings[0], "confirmed");
    expect(await figures()).not.toHaveProperty("faulted");
    const orderId = await order(supervisor, unit, id, findings[0]);
    const fault = { checked: 1, faulted: 1, faultsHigh: 1 };

    await decide(drafter, findings[0], "rejected");
    await putAt(drafter, id, "draft");
    expect(await figures()).toEqual({ ...fault, measures: 1, reviewed: 1, confirmed: 1, confirmedFindings: 1 });
    await drafter.call(api.files.remove, { id });
    expect(await figures()).toEqual(fault);
    expect(await supervisor.call(monitoring.documents, { count: "faulted" })).toMatchObject({ counted: 1, total: 0 });
    await expectExactFigures(product.db);

    await supervisor.call(api.workOrders.close, { id: orderId, version: 1, outcome: 3, text: "终止核查" });
    expect(await figures()).toEqual({});
  });

  it("takes a check as clean only once its findings are decided", async () => {
    const { supervisor, drafter, figures } = await offices();
    await reviewed(drafter, textOf("若干措施", LOCAL_REWARD), inForce);
    const copy = await spotCheck(supervisor);
    expect(await figures()).not.toHaveProperty("checked");
    await decide(supervisor, copy.findings[0], "rejected");
    expect(await figures()).toMatchObject({ measures: 1, checked: 1 });
  });

  it("does not turn a unit's confirmation into a supervisor's when its author is promoted", async () => {
    const { office, drafter, figures } = await offices();
    const { id, findings } = await reviewed(drafter, textOf("若干措施", LOCAL_REWARD), inForce);
    await decide(drafter, findings[0], "confirmed");
    await product.db.update(users).set({ institutionId: office.id }).where(eq(users.id, drafter.id));
    await documentsChanged.publish(product.platform, { documentIds: [id] });
    expect(await figures()).not.toHaveProperty("faulted");
  });

  it("moves a measure with its institution, and back to its collector when the task is removed", async () => {
    const { office, unit, supervisor, figures } = await offices();
    const { taskId } = await collect(supervisor, textOf("通知", LAWFUL), { industry: "health", unitId: unit.id });
    const received = async (code) => (await figures({ regions: [{ code }] })).measures;
    expect([await received("330122"), await received("330127")]).toEqual([1, undefined]);
    await supervisor.call(api.institutions.update, {
      id: unit.id,
      name: "县局",
      level: 3,
      region: "淳安县",
      version: 0,
    });
    expect([await received("330122"), await received("330127"), await received("330000")]).toEqual([undefined, 1, 1]);
    await supervisor.call(api.tasks.remove, { id: taskId });
    expect([await figures(), (await figures({ institutionId: office.id })).measures]).toEqual([{}, 1]);
    await expectExactFigures(product.db);
  });

  it("counts a trial account's documents only once it has joined, as drafts", async () => {
    const { unit, figures } = await offices();
    const personal = await product.institution({ parentId: null, isPersonal: true });
    const trial = await product.user(personal, { roles: [] });
    const before = await sumFigures(product.db, {});
    await reviewed(trial, textOf("通知", LAWFUL), inForce);
    expect(await sumFigures(product.db, {})).toEqual(before);
    const joining = { userId: trial.id, fromInstitutionId: personal.id, toInstitutionId: unit.id };
    await product.db.atomically(() => userJoined.publish(product.platform, joining));
    expect(await figures()).toEqual({ measures: 1, reviewed: 1 });
  });

  it("loses nothing when several people decide at once, or when a transaction is undone", async () => {
    const { drafter, figures } = await offices();
    const all = await Promise.all([1, 2, 3].map(() => reviewed(drafter, textOf("若干措施", ...BOTH))));
    await Promise.all(all.flatMap(({ findings }) => findings.map((each) => decide(drafter, each, "confirmed"))));
    const undone = product.db.atomically(async () => {
      await product.db.delete(documents).where(eq(documents.id, all[0].id));
      await documentsChanged.publish(product.platform, { documentIds: [all[0].id] });
      throw new Error("undone");
    });
    await expect(undone).rejects.toThrow("undone");
    expect(await figures()).toEqual({ measures: 3, reviewed: 3, confirmed: 3, confirmedFindings: 6 });
    await expectExactFigures(product.db);
  });
});
