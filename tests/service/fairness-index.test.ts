import { eq } from "drizzle-orm";
import { beforeAll, describe, expect, it } from "vitest";
import { publishedPdf } from "#api/reporting/index-reports/pdf.ts";
import { rebuildFigures } from "#api/reporting/measure-counts/index.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { api } from "#contract/index.ts";
import { DEFAULT_WEIGHTS } from "#contract/reporting/fairness-index/values.ts";
import { readDocument } from "#formats/read/index.ts";
import { auditEntries } from "#schema/common/audit-writer.ts";
import { LONG_AGO, SECRET, shanghai, storeMeasures, storeOrder } from "../support/fairness-index.ts";
import { formClient } from "../support/form-client.ts";
import { expectRefusal, PASSWORD, useProduct } from "../support/product.ts";

const product = useProduct({ withPortal: true });
const { fairnessIndex, indexReports } = api;
const Q1 = { year: 2025, quarter: 1 };
const Q2 = { year: 2025, quarter: 2 };

let hangzhou, commerce, xihu, ningbo, wenzhou, chaoyang, beijing;

async function office(regionCode, above, fields = {}, person = {}) {
  const parentId = above.institutionId;
  const institution = await product.institution({ regionCode, parentId, createdAt: LONG_AGO, ...fields });
  return product.user(institution, { roles: ["administrator"], ...person });
}

beforeAll(async () => {
  const { db, admin } = product;
  hangzhou = await office("330100", admin, { name: "杭州监管局" }, { password: PASSWORD, displayName: SECRET });
  commerce = await office("330100", hangzhou);
  xihu = await office("330106", hangzhou);
  await office("330100", hangzhou, { createdAt: shanghai("2025-04-01T00:00") });
  ningbo = await office("330200", admin);
  wenzhou = await office("330300", admin);
  beijing = await office("110000", admin);
  chaoyang = await office("110105", beijing);

  await db.transaction(async () => {
    // Hangzhou's first quarter: 12 reviewed, 10 checked, with 2 high, 1 medium and 1 low confirmed.
    await storeMeasures(db, commerce, "2025-01-01T00:00", { count: 3, checkedBy: hangzhou });
    await storeMeasures(db, commerce, "2025-02-01", { checkedBy: hangzhou, found: ["high", "high", "low rejected"] });
    await storeMeasures(db, commerce, "2025-02-01", { checkedBy: admin, found: ["medium", "low"] });
    await storeMeasures(db, commerce, "2025-02-01", { checkedBy: hangzhou, found: ["high suspected"] });
    await storeMeasures(db, commerce, "2025-02-01", { own: ["high"] });
    await storeMeasures(db, commerce, "2025-02-01", { own: ["high"], stage: "draft" });
    await storeMeasures(db, xihu, "2025-03-31T23:59", { count: 5, checkedBy: hangzhou });
    // The quarters on either side.
    await storeMeasures(db, xihu, "2024-12-31T23:59", { checkedBy: hangzhou, found: ["high"] });
    await storeMeasures(db, xihu, "2025-04-01T00:00", { count: 5, checkedBy: hangzhou });

    await storeMeasures(db, ningbo, "2025-02-01", { count: 5, checkedBy: admin });
    await storeMeasures(db, ningbo, "2025-05-01", { count: 5, checkedBy: admin, found: ["high", "high", "high"] });
    await storeMeasures(db, wenzhou, "2025-02-01", { count: 8 });
    await storeMeasures(db, chaoyang, "2025-02-01", { count: 6, checkedBy: beijing, found: ["low"] });

    // Four orders count: one on time by a minute, one late by a minute, one overdue, and a complaint closed unanswered.
    const order = (fields, issuer = hangzhou, at = "2025-03-01") =>
      storeOrder(db, issuer, commerce, at, { dueOn: "2025-04-10", ...fields });
    const rectified = { state: "closed", outcome: 4, handling: 2 };
    await order({ ...rectified, answers: ["2025-04-10T23:59"] }, hangzhou, "2025-03-31T23:59");
    await order({ ...rectified, answers: ["2025-03-05", "2025-04-11T00:00"], closedAt: shanghai("2025-04-11T00:01") });
    await order({});
    await order({ source: "complaint", state: "closed", outcome: 2, documentStage: null });
    await order({ dueOn: "2199-01-01" });
    await order({ state: "answered", handling: 2, answers: ["2025-03-05"] });
    await order({ state: "closed", outcome: 1 });
    await order({ state: "closed", outcome: 3 });
    await order({ source: "complaint" });
    await order({ documentStage: "draft" });
    await order({}, commerce);
    await order({}, hangzhou, "2024-12-31T23:59");
  });
  await rebuildFigures(db);
});

const scores = ({ rows }) => rows.filter(({ rank }) => rank).map(({ name, rank, score }) => [rank, name, score]);

describe("the index", () => {
  it("gives a quarter's figures as they are worked out by hand", async () => {
    expect(await hangzhou.call(fairnessIndex.ofRegion, Q1)).toMatchObject({
      path: [{ name: "浙江省" }, { name: "杭州市" }],
      inputs: {
        ...{ reviewed: 12, checked: 10, high: 2, medium: 1, low: 1 },
        ...{ orders: 4, rectified: 2, onTime: 1, units: 3, activeUnits: 2 },
      },
      // 100 / (1 + (2.9 + 2) / 20), 4/6, 3/6 and 2/3.
      parts: { compliance: 80.3, rectification: 66.7, timeliness: 50, coverage: 66.7 },
      // 40.16 + 13.33 + 5 + 13.33
      score: 71.8,
      previousScore: null,
    });
  });

  it("sums a year from its quarters, and scores each quarter of the trend", async () => {
    // 50 / (1 + 4.9 / 25) + 13.33 + 5 + 20 × 2/4
    expect(await hangzhou.call(fairnessIndex.ofRegion, { year: 2025 })).toMatchObject({
      inputs: { reviewed: 17, checked: 15, orders: 4, units: 4, activeUnits: 2 },
      score: 70.1,
    });
    const trend = await hangzhou.call(fairnessIndex.trend, Q2);
    expect(trend).toHaveLength(8);
    expect(trend.slice(-3)).toEqual([
      { year: 2024, quarter: 4, score: null, checked: 1 },
      { ...Q1, score: 71.8, checked: 10 },
      // 50 / (1 + 2/15) + 30 + 20 × 1/4
      { ...Q2, score: 79.1, checked: 5 },
    ]);
    expect(await hangzhou.call(fairnessIndex.years, {})).toEqual(expect.arrayContaining([2025, 2024]));
    expect(await hangzhou.call(fairnessIndex.years, {})).not.toContain(2023);
  });

  it("ranks the cities, and leaves one that nobody checked unranked", async () => {
    const ranking = await hangzhou.call(fairnessIndex.ranking, { region: "浙江", ...Q1 });
    expect(scores(ranking)).toEqual([
      [1, "宁波市", 94.1],
      [2, "杭州市", 71.8],
    ]);
    expect(ranking.rows.find(({ name }) => name === "温州市")).toMatchObject({
      ...{ rank: null, score: null, parts: null },
      inputs: { reviewed: 8, checked: 0 },
    });
    expect(ranking.whole.inputs).toMatchObject({ reviewed: 25, checked: 15, orders: 4, units: 5, activeUnits: 4 });
    expect(await product.visitor.call(fairnessIndex.publicRanking, { region: "330000", ...Q1 })).toEqual(ranking);
    expect(await hangzhou.call(fairnessIndex.rank, Q1)).toEqual({ rank: 2, ranked: 2, regions: 11 });
  });

  it("tells how each score and rank has changed", async () => {
    const { rows } = await hangzhou.call(fairnessIndex.changes, { region: "浙江省", ...Q2 });
    expect(rows.slice(0, 3)).toMatchObject([
      { name: "杭州市", score: 79.1, scoreChange: 7.3, rankChange: 1 },
      // 50 / (1 + 17/15) + 50
      { name: "宁波市", score: 73.4, scoreChange: -20.7, rankChange: -1 },
      { name: "温州市", score: null, scoreChange: null, rankChange: null },
    ]);
  });

  it("ranks a municipality's districts, however it is spelt, and the municipality among the provinces", async () => {
    // 50 / (1 + 3.8/16) + 50, and for Beijing as a whole only one institution of two.
    for (const region of ["北京市", "北京市/北京市", "北京市/北京市/朝阳区", "110105"]) {
      const ranking = await beijing.call(fairnessIndex.ranking, { region, ...Q1 });
      expect([ranking.within.length, scores(ranking), ranking.whole.score]).toEqual([1, [[1, "朝阳区", 90.4]], 80.4]);
    }
    // Zhejiang: 50 / (1 + 4.9/25) + 13.33 + 5 + 16
    expect(scores(await product.visitor.call(fairnessIndex.publicRanking, Q1))).toEqual([
      [1, "北京市", 80.4],
      [2, "浙江省", 76.1],
    ]);
  });

  it("opens the measures behind each count, as far as they are the caller's to see", async () => {
    const behind = async (user, region, count) => {
      const { counted, total, records } = await user.call(fairnessIndex.documents, { region, ...Q1, count });
      expect(records).toHaveLength(total);
      return [counted, total];
    };
    // Both high problems are in one measure, and the medium and the low one in another.
    const measures = { inForceReviewed: 12, checked: 10, faulted: 2, faultsHigh: 1, faultsMedium: 1, faultsLow: 1 };
    for (const [count, number] of Object.entries(measures))
      expect(await behind(hangzhou, "杭州", count), count).toEqual([number, number]);
    expect(await behind(hangzhou, "浙江", "checked")).toEqual([15, 10]);
    expect(await behind(ningbo, "杭州", "checked")).toEqual([10, 0]);
    expect(await behind(product.admin, "全国", "faultsLow")).toEqual([7, 7]);
  });

  it("opens the work orders that it counts, for those who have a part in them", async () => {
    const asked = { region: "杭州", ...Q1 };
    const { records, ...sizes } = await hangzhou.call(fairnessIndex.orders, asked);
    expect(sizes).toMatchObject({ counted: 4, total: 4 });
    expect(records.map(({ result }) => result).toSorted()).toEqual(["late", "onTime", "unrectified", "unrectified"]);
    expect(records[0]).toMatchObject({ issuerName: "杭州监管局", dueOn: "2025-04-10", result: "onTime" });
    const lastPage = await commerce.call(fairnessIndex.orders, { ...asked, pageNum: 2, pageSize: 3 });
    expect(lastPage.records).toEqual(records.slice(3));

    const colleague = { roles: ["reviewer"], hiddenMenus: ["/workOrder"] };
    for (const user of [xihu, product.admin, await product.user({ id: hangzhou.institutionId }, colleague)])
      expect(await user.call(fairnessIndex.orders, asked)).toMatchObject({ counted: 4, total: 0, records: [] });
  });

  it("opens the institutions that it counts, from the caller's down, and first those with no review", async () => {
    const behind = async (user, region, period = Q1) => {
      const { counted, total, records } = await user.call(fairnessIndex.units, { region, ...period });
      expect(records).toHaveLength(total);
      return [counted, records.map(({ isActive }) => isActive)];
    };
    expect(await behind(hangzhou, "杭州")).toEqual([3, [false, true, true]]);
    expect(await behind(hangzhou, "杭州", Q2)).toEqual([4, [false, false, false, true]]);
    expect(await behind(xihu, "浙江")).toEqual([5, [true]]);
    expect(await behind(ningbo, "杭州")).toEqual([3, []]);
  });

  it("is the same on the dashboard, whose calls share what they count", async () => {
    const { get, signIn } = formClient(product.url);
    await signIn(hangzhou.userName);
    expect((await get("/home?year=2025&quarter=2")).text).toMatch(/>79\.1<.*\+7\.3 on 2025 Q1.*Rank 1 of 2 ranked/);
  });

  it("opens on the latest year that ranks enough, and says which", async () => {
    expect((await product.visitor.call(fairnessIndex.publicRanking, { region: "330000" })).period.year).toBe(2025);
    const { get, signIn } = formClient(product.url);
    await signIn(hangzhou.userName);
    for (const path of ["/map", "/fairnessIndex", "/home", "/statistics"]) {
      expect((await get(path)).text).toContain("has little data yet, so this is 2025.");
      expect((await get(`${path}?year=2025`)).text).not.toContain("has little data yet");
    }
    expect((await get("/statistics?year=")).text).not.toContain("2025-01-01");
    expect((await get("/statistics?region=310000")).status).toBe(200);
  });

  it("names a region that it does not know", () =>
    expectRefusal(product.visitor.call(fairnessIndex.publicRanking, { region: "无此地" }), "region.unknown"));
});

async function setWeights(weights) {
  const { version } = await product.admin.call(fairnessIndex.weights, {});
  await product.admin.call(fairnessIndex.setWeights, { ...DEFAULT_WEIGHTS, ...weights, version });
}

it("takes weights as people type them, audits them, and refuses those that make no sense", async () => {
  await expectRefusal(setWeights({ coverage: 30 }), "index.weightsTotal");
  await expectRefusal(setWeights({ low: 70 }), "index.riskOrder");
  await expectRefusal(setWeights({ low: 0 }), "index.badRiskWeight");
  for (const coverage of ["", "-20", "20.5", "二十"]) await expectRefusal(setWeights({ coverage }), "index.badWeight");

  await setWeights({ compliance: "１００％", rectification: " 0 ", timeliness: 0, coverage: 0, medium: 100, low: 100 });
  // 100 / (1 + 6/20)
  expect((await hangzhou.call(fairnessIndex.ofRegion, Q1)).score).toBe(76.9);
  const entries = await product.db.select().from(auditEntries).where(eq(auditEntries.userId, product.admin.id));
  expect(entries.map(({ what }) => what)).toContainEqual({
    key: "audit.indexWeightsSet",
    params: expect.objectContaining({ compliance: 100, low: 100 }),
  });
  await expectRefusal(
    product.admin.call(fairnessIndex.setWeights, { ...DEFAULT_WEIGHTS, version: 0 }),
    "index.changed",
  );
  await setWeights({});
});

const draft = async (user, asked) => user.call(indexReports.get, await user.call(indexReports.create, asked));
const textOf = ({ passages }) => passages.map(({ text, rows }) => text ?? rows.join("\n")).join("\n");
async function pdfText(download) {
  const chunks = [];
  for await (const chunk of (await download).content) chunks.push(chunk);
  return plainText((await readDocument(Buffer.concat(chunks))).blocks).replace(/\s/g, "");
}

describe("a report", () => {
  it("draws its text from the figures", async () => {
    const text = textOf(await draft(hangzhou, { region: "杭州", ...Q1 }));
    for (const words of [
      "2025年第1季度，杭州市公平竞争指数为71.8分",
      "2024年第4季度数据不足，不作比较",
      "在浙江省参加排名的2个地区中列第2位",
      "不是官方指数",
      "审查现行政策措施12件，涉及3个机构中的2个",
      "确认问题4处，其中高风险2处、中风险1处、低风险1处",
      "完成整改2件，占50%；按期完成1件，占25%",
      "西湖区,1,94.1,—,5,0",
    ])
      expect(text).toContain(words);
    expect(textOf(await draft(ningbo, { region: "宁波", ...Q2 }))).toContain("较2025年第1季度下降20.7分");
    const unchecked = textOf(await draft(wenzhou, { region: "温州", ...Q1 }));
    expect(unchecked).toContain("不计算指数，不参加排名。这并不表示不存在问题。");
    expect(unchecked).not.toContain("未确认存在问题");
  });

  it("is made within one's region, and published only by an administrator over all of it", async () => {
    await expectRefusal(ningbo.call(indexReports.create, { region: "杭州", ...Q1 }), "index.foreignRegion");
    await expectRefusal(xihu.call(indexReports.create, { region: "杭州", ...Q1 }), "index.foreignRegion");
    await expectRefusal(ningbo.call(indexReports.create, { region: "宁波", year: 2199 }), "index.periodAhead");

    const report = await draft(commerce, { region: "杭州", year: 2024 });
    const { id } = report;
    expect(report.may).toEqual({ edit: true, publish: false, withdraw: false });
    await expectRefusal(commerce.call(indexReports.publish, report), "index.notSupervisor");
    for (const call of ["get", "remove", "publish"])
      await expectRefusal(xihu.call(indexReports[call], report), "record.notFound");
    expect((await xihu.call(indexReports.list, {})).total).toBe(0);

    await hangzhou.call(indexReports.publish, report);
    expect(await ningbo.call(indexReports.get, { id })).toMatchObject({ issuer: "杭州监管局", state: "published" });
    for (const user of [commerce, ningbo])
      await expectRefusal(user.call(indexReports.withdraw, { id }), "access.denied");
    await product.admin.call(indexReports.withdraw, { id });
  });

  it("is not published if it has changed since it was read, nor beside another on the same period", async () => {
    const asked = { region: "北京市朝阳区", ...Q1 };
    const read = await draft(beijing, asked);
    await beijing.call(indexReports.edit, { ...read, advice: "加强培训。" });
    await expectRefusal(beijing.call(indexReports.edit, { ...read, advice: "另一种意见" }), "index.changed");
    await expectRefusal(beijing.call(indexReports.publish, read), "index.stale");

    const rivals = [await beijing.call(indexReports.get, read), await draft(beijing, asked)];
    expect(textOf(rivals[0])).toContain("加强培训。");
    const results = await Promise.allSettled(rivals.map((each) => beijing.call(indexReports.publish, each)));
    expect(results.map(({ reason }) => reason?.key).toSorted()).toEqual(["index.alreadyPublished", undefined]);
  });

  it("is public only while it is published, and stays as it was whatever the records and weights become", async () => {
    const { visitor, db, admin } = product;
    const report = await draft(ningbo, { region: "宁波", ...Q1 });
    const { id } = report;
    async function expectHidden() {
      await expectRefusal(visitor.call(indexReports.published, { id }), "record.notFound");
      await expectRefusal(visitor.download(indexReports.publishedPdf, { id }), "record.notFound");
      expect((await visitor.call(indexReports.top, { region: "浙江省" })).total).toBe(0);
    }
    await expectHidden();
    expect(await pdfText(ningbo.download(indexReports.exportPdf, { id }))).toContain("（草稿）");

    await ningbo.call(indexReports.publish, report);
    const published = await visitor.call(indexReports.published, { id });
    expect(published).toMatchObject({ score: 94.1, passages: report.passages, index: report.index });
    expect((await visitor.call(indexReports.top, { region: "浙江省" })).records).toMatchObject([{ id, score: 94.1 }]);

    await storeMeasures(db, ningbo, "2025-02-01", { checkedBy: admin, found: ["high"] });
    await rebuildFigures(db);
    await setWeights({ compliance: 60, coverage: 10 });
    expect((await ningbo.call(fairnessIndex.ofRegion, Q1)).score).toBe(90.5);
    expect(await visitor.call(indexReports.published, { id })).toEqual(published);
    const printed = await pdfText(visitor.download(indexReports.publishedPdf, { id }));
    expect(printed).toMatch(/指数为94\.1分.*合规程度×50%/);
    expect(printed).not.toContain(SECRET);
    // It is drawn once, and what is kept must not outlast the withdrawal below.
    expect(await publishedPdf(published)).toBe(await publishedPdf(published));
    await setWeights({});

    for (const call of ["edit", "remove", "publish"])
      await expectRefusal(ningbo.call(indexReports[call], report), "index.frozen");
    await ningbo.call(indexReports.withdraw, { id });
    await expectHidden();
    await expectRefusal(ningbo.call(indexReports.publish, report), "index.frozen");
  });
});

describe("the public pages", () => {
  it("show totals, and no document, user or draft", async () => {
    const unpublished = await draft(hangzhou, { region: "杭州", ...Q1 });
    await hangzhou.call(indexReports.edit, { ...unpublished, title: SECRET, advice: SECRET });
    const report = await draft(hangzhou, { region: "杭州", ...Q1 });
    await hangzhou.call(indexReports.publish, report);
    const { get } = formClient(product.url);
    const query = "?region=330000&year=2025&quarter=1";
    for (const path of [`/fairnessIndex${query}`, `/map${query}`, "/pdf", `/pdf?id=${report.id}&tab=visual`]) {
      const { text } = await get(path);
      expect(text, path).toContain("71.8");
      for (const hidden of [SECRET, hangzhou.id, hangzhou.userName, unpublished.id]) expect(text).not.toContain(hidden);
    }
    expect((await get(`/pdf?id=${unpublished.id}`)).status).toBe(404);
  });

  it("keep the map type through a logout", async () => {
    const { get, post, token, signIn } = formClient(product.url);
    const pressed = async () => /value="(\w+)" aria-pressed="true"/.exec((await get("/map")).text)[1];
    await signIn(hangzhou.userName);
    expect(await pressed()).toBe("tiles");
    await post("/map", { _token: await token(), _intent: "choose", mapType: "bars" });
    expect((await post("/logout", { _token: await token(), _intent: "logout" })).to).toBe("/portal");
    expect(await pressed()).toBe("bars");
  });
});
