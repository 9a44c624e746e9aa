import { eq } from "drizzle-orm";
import { beforeAll, describe, expect, it } from "vitest";
import { measureCountsArea, sumByInstitution } from "#api/reporting/measure-counts/index.ts";
import { documentsChanged } from "#api/review/documents/index.ts";
import { api } from "#contract/index.ts";
import { LISTED_COUNTS } from "#contract/reporting/measure-counts/values.ts";
import { userRegions } from "#schema/identity/accounts.ts";
import { figureDefinitions, measures, rollUps } from "#schema/reporting/measure-counts.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { LAWFUL, LOCAL_REWARD, reviewed } from "../support/documents.ts";
import { expectExactFigures, storedFigures } from "../support/figures.ts";
import {
  answer,
  BOTH,
  CLOSING,
  collect,
  counted,
  decide,
  inForce,
  order,
  revise,
  spotCheck,
  textOf,
} from "../support/measures.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const product = useProduct();
const { monitoring } = api;
const reviewerAt = (institution) => product.user(institution, { roles: ["reviewer"], filePermission: 2 });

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

    const e = await add(MAY, yuzhongDrafter, textOf("医疗发展若干措施", ...BOTH) + CLOSING);
    await revise(yuzhongDrafter, e.id, textOf("医疗发展若干措施", LOCAL_REWARD) + CLOSING);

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
    await measureCountsArea.start(product.platform);
    expect(await storedFigures(product.db)).toEqual(kept);
  });
});
