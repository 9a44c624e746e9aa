import { eq } from "drizzle-orm";
import { beforeAll, describe, expect, it } from "vitest";
import { rebuildFigures } from "#api/reporting/measure-counts/index.ts";
import { dayOf, daysAfter, startOfDay } from "#contract/common/calendar.ts";
import { BASE_PATHS } from "#contract/common/wire.ts";
import { allEndpoints, api } from "#contract/index.ts";
import { packagePath } from "#platform/package-files.ts";
import { visitDays } from "#schema/reporting/public-portal.ts";
import { documents } from "#schema/review/documents.ts";
import { loadPortal } from "#server/portal.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, reviewed } from "../support/documents.ts";
import { formClient } from "../support/form-client.ts";
import { expectRefusal, PASSWORD, useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";

const product = useProduct({ withPortal: true });
const today = dayOf(new Date());
const year = Number(today.slice(0, 4));

const MARKER = "MARKER7391";
const textOf = (...clauses) => ["测试措施", ...clauses.map((clause, index) => `${index + 1}. ${clause}`)].join("\n");
const page = async (path) => (await formClient(product.url).get(path)).text;

it("is sensible before anything has been reviewed or published", async () => {
  const text = await page("/portal");
  expect(text).toContain("Nothing has been reviewed here yet");
  expect(text).not.toMatch(/Recent activity|No news yet|cannot be shown/);
});

describe("with work done", () => {
  const secret = {};
  const pending = {};

  /*
   * | Region          | Measure               | Findings                                                  |
   * | 杭州市 (a unit) | a draft, submitted    | the reward confirmed, the supplier suspected              |
   * | 杭州市 (a unit) | in force, spot-checked| the reward confirmed above, and its work order closed     |
   * | 西湖区          | a draft, last year    | the supplier confirmed                                    |
   * | 西湖区          | a draft               | the reward rejected                                       |
   * | 北京市/朝阳区   | a draft               | the supplier suspected                                    |
   * A sample, a trial account's draft and a file that failed count for nothing.
   */
  beforeAll(async () => {
    const city = await product.institution({ regionCode: "330100" });
    const unit = await product.institution({ regionCode: "330100", parentId: city.id, name: `${MARKER}局` });
    const reviewer = await product.user(city, { roles: ["reviewer"], filePermission: 2 });
    const drafter = await product.user(unit, { displayName: MARKER });
    const inDistrict = await product.user(await product.institution({ regionCode: "330106", parentId: city.id }));
    const inBeijing = await product.user(await product.institution({ regionCode: "110105" }));
    const trial = await product.user(await product.institution({ parentId: null, isPersonal: true }), { roles: [] });
    const decide = (by, { id }, decision = "confirmed") =>
      by.call(api.documents.decide, { findingId: id, decision, rejection: "有依据" });

    const old = await reviewed(inDistrict, textOf(NAMED_SUPPLIER));
    await decide(inDistrict, old.findings[0]);
    const lastMinute = new Date(startOfDay(`${year}-01-01`).getTime() - 60_000);
    await product.db.update(documents).set({ createdAt: lastMinute }).where(eq(documents.id, old.id));
    await rebuildFigures(product.db);
    await decide(inDistrict, (await reviewed(inDistrict, textOf(LOCAL_REWARD))).findings[0], "rejected");
    const undecided = await reviewed(inBeijing, textOf(NAMED_SUPPLIER));
    pending.decide = (decision) => decide(inBeijing, undecided.findings[0], decision);
    await reviewed(inBeijing, textOf(LOCAL_REWARD), { origin: "sample" });
    expect(await reviewed(inBeijing, "%PDF-1.7 cut short")).toMatchObject({ status: "failed" });
    await decide(trial, (await reviewed(trial, textOf(LOCAL_REWARD))).findings[0]);

    const marked = [`${MARKER}产业扶持办法`, `第一条 ${MARKER}：${LOCAL_REWARD}`, `第二条 ${NAMED_SUPPLIER}`];
    const draft = await reviewed(drafter, marked.join("\n"), { name: `${MARKER}.txt` });
    expect([draft.title, draft.findings[0].quote].join()).toMatch(new RegExp(`${MARKER}.*${MARKER}`));
    const statements = { explanation: MARKER, firstOpinion: MARKER };
    const sent = await drafter.call(api.submissions.submit, {
      documentId: draft.id,
      reviewerId: city.id,
      ...statements,
    });
    await decide(reviewer, draft.findings[0]);
    await reviewer.call(api.submissions.conclude, { ...sent, conclusion: "revise", answer: MARKER });

    const inForce = await reviewed(drafter, textOf(LAWFUL, LOCAL_REWARD), { stage: "in-force" });
    await decide(drafter, inForce.findings[0]);
    const order = await reviewer.call(api.workOrders.issue, {
      ...{ title: MARKER, request: MARKER, unitId: unit.id, dueOn: today },
      ...{ documentId: inForce.id, findingIds: [inForce.findings[0].id] },
    });
    await reviewer.call(api.workOrders.close, { ...order, version: 1, outcome: 4, text: MARKER });
    secret.ids = [draft.id, draft.findings[0].id, sent.id, order.id];
  });

  const totals = (reviewed, faulted) => ({ reviewed, inForce: faulted, checked: faulted, confirmed: faulted });

  it.each([
    [undefined, null, totals(5, 1), totals(4, 1)],
    ["全国", null, totals(5, 1), totals(4, 1)],
    ["杭州", "浙江省/杭州市", totals(4, 1), totals(3, 1)],
    ["330106", "浙江省/杭州市/西湖区", totals(2, 0), totals(1, 0)],
    ["北京市/北京市", "北京市", totals(1, 0), totals(1, 0)],
    ["宁波市", "浙江省/宁波市", totals(0, 0), totals(0, 0)],
  ])("counts the measures of %s", async (asked, region, total, thisYear) => {
    expect(await product.visitor.call(api.portal.counts, { region: asked })).toEqual({ region, total, year, thisYear });
  });

  it("makes the cloud of the problems that the index counts, and never of what a unit caught itself", async () => {
    const cloud = async (region) =>
      (await product.visitor.call(api.portal.terms, { region })).map(({ name, count }) => `${name} ${count}`);
    expect(await cloud("浙江省")).toEqual(["落户奖励 1"]);
    expect(await cloud("330106")).toEqual([]);
    expect(await cloud("北京市")).toEqual([]);

    await pending.decide("confirmed");
    expect(await cloud("北京市")).toEqual([]);
    await pending.decide("suspected");
  });

  it("tells recent work by its region, kind and minute", async () => {
    const activity = await product.visitor.call(api.portal.activity, {});
    // In January, last year's measure is still recent.
    const ofThisYear = activity.filter(({ at }) => dayOf(at) >= `${year}`);
    expect(ofThisYear.map(({ region, kind }) => `${region} ${kind}`).toSorted()).toEqual(
      [
        "杭州市 closed",
        "杭州市 in-force",
        "杭州市 concluded",
        "杭州市 draft",
        "朝阳区 draft",
        "西湖区 draft",
      ].toSorted(),
    );
    expect(activity.filter(({ at }) => !at.endsWith(":00.000Z"))).toEqual([]);
    expect(await product.visitor.call(api.portal.activity, { region: "北京市" })).toMatchObject([{ region: "朝阳区" }]);
  });

  it("opens on the default city, takes another region, and names one that it does not know", async () => {
    await product.admin.call(api.site.saveDefaultCity, { siteCity: "杭州市" });
    expect(await page("/portal")).toContain("Reviews in 浙江省/杭州市<");
    expect(await page("/portal?region=北京")).toContain("Reviews in 北京市<");
    expect(await page("/portal?region=无此地")).toMatch(/Reviews in 浙江省\/杭州市<.*region-error[^>]*>[^<]*无此地/);
  });

  it("shows the other blocks and the sign-in form when one call fails", async () => {
    const dispatch = (request, ...rest) =>
      request.url.includes("getPortalDocCount")
        ? new Response("", { status: 503 })
        : product.dispatch(request, ...rest);
    const portal = await loadPortal({ ...product, dispatch });
    const request = new Request("http://localhost/portal?login=password", { headers: { "accept-language": "en" } });
    const text = await (await portal(request, { address: "127.0.0.1", requestId: "test" })).text();
    expect(text.match(/cannot be shown just now/g)).toHaveLength(1);
    expect(text).toMatch(/name="loginPassword".*closed a work order.*Rewards for moving in/);
  });

  it("lets no word of a private draft into any public response", async () => {
    const { admin } = product;
    const published = await admin.call(api.news.create, { title: "PUBLIC4628", body: "正文" });
    await admin.call(api.news.publish, published);
    const unpublished = await admin.call(api.news.create, { title: MARKER, body: MARKER });
    const { id } = await admin.call(api.indexReports.create, { region: "杭州市", year });
    await admin.call(api.indexReports.publish, await admin.call(api.indexReports.get, { id }));

    const queries = [{}, ...[...secret.ids, unpublished.id, id].map((each) => ({ id: each, documentId: each }))];
    queries.push({ region: "杭州市" }, { region: "浙江省" }, { login: "password" });
    const answers = new Map();
    async function ask(path, query, body) {
      const address = `${path}?${new URLSearchParams(query)}`;
      const response = await fetch(product.url + address, { method: body ? "POST" : "GET", body, redirect: "manual" });
      answers.set(`${address} ${body ?? ""}`, [...response.headers].join() + (await response.text()));
    }

    for (const { base, method, path } of allEndpoints().filter(({ access }) => access === "public")) {
      for (const query of queries)
        await ask(BASE_PATHS[base] + path, ...(method === "GET" ? [query] : [{}, JSON.stringify(query)]));
    }
    const { routes } = await import(packagePath("build/server/index.js"));
    const pathOf = (route) => (route ? [pathOf(routes[route.parentId]), route.path].filter(Boolean).join("/") : "");
    for (const route of Object.values(routes).filter(
      ({ id, parentId }) => id !== "main" && (parentId ?? "root") === "root",
    ))
      for (const query of queries) await ask(`/${pathOf(route)}`, query);

    const holding = (phrase) => [...answers].filter(([, text]) => text.includes(phrase)).map(([asked]) => asked);
    expect(holding("PUBLIC4628")).toEqual(
      expect.arrayContaining(["/portal? ", "/api/business/gs-portal/skipValidation/getNewsDynamic? {}"]),
    );
    expect(holding(MARKER)).toEqual([]);
  });
});

describe("visits", () => {
  const visits = () => product.visitor.call(api.portal.visits, {});

  it("are added up by day, and none is lost when many come at once", async () => {
    await product.db.delete(visitDays);
    const earlier = [1, 29, 30].map((ago) => ({ day: daysAfter(today, -ago), visits: ago * 100 }));
    await product.db.insert(visitDays).values(earlier);
    await Promise.all(Array.from({ length: 20 }, () => product.visitor.call(api.portal.countVisit, {})));
    expect(await visits()).toEqual({ today: 20, last30Days: 3020, total: 6020 });
  });

  it("count a browser once a day", async () => {
    const before = (await visits()).today;
    const { get } = formClient(product.url);
    for (const path of ["/portal", "/portal?login=password", "/portal"]) await get(path);
    expect((await visits()).today).toBe(before + 1);
  });
});

describe("news", () => {
  const titles = async () => (await product.visitor.call(api.news.headlines, {})).records.map(({ title }) => title);

  it("is public only while it is published, and keeps its first date", async () => {
    const { admin, visitor } = product;
    const item = await admin.call(api.news.create, { title: "通知", body: `首段\r\n${"长".repeat(200)}` });
    await expectRefusal(visitor.call(api.news.article, item), "record.notFound");

    await admin.call(api.news.publish, item);
    const [first] = (await visitor.call(api.news.headlines, {})).records;
    expect(first).toMatchObject({ title: "通知", excerpt: `首段 ${"长".repeat(77)}…` });
    await expectRefusal(admin.call(api.news.remove, item), "news.isPublished");

    await admin.call(api.news.withdraw, item);
    expect(await titles()).not.toContain("通知");
    expect((await formClient(product.url).get(`/portal/news?id=${item.id}`)).status).toBe(404);

    await admin.call(api.news.publish, item);
    expect(await visitor.call(api.news.article, item)).toMatchObject({ publishedAt: first.publishedAt });
  });

  it("tells the second of two editors, who keeps their text and may save it anyway", async () => {
    const root = { id: product.admin.institutionId };
    const { userName } = await product.user(root, { roles: ["administrator"], password: PASSWORD });
    const { post, token, signIn } = formClient(product.url);
    await signIn(userName);
    const { id } = await product.admin.call(api.news.create, { title: "初稿", body: "正文" });
    await product.admin.call(api.news.edit, { id, version: 1, title: "甲的修改", body: "正文" });

    const edit = {
      _token: await token(),
      _intent: "edit",
      _form: "edit",
      id,
      version: 1,
      title: "乙的修改",
      body: "乙",
    };
    const address = `/setSystem/news?edit=${id}`;
    expect((await post(address, edit)).text).toMatch(/Someone else has just changed.*value="乙的修改"/);
    expect((await post(address, { ...edit, overwrite: "on" })).to).toBe("/setSystem/news");
    expect(await product.admin.call(api.news.get, { id })).toMatchObject({ title: "乙的修改", version: 3 });
  });
});

it("does not lead to the public pages where the front door is the sign-in page, but still serves them", async () => {
  expect(await page("/contact")).toContain('href="/portal/news"');
  withSettings(product, { PORTAL_MODE: "login" });
  for (const path of ["/login", "/contact"]) expect(await page(path)).not.toContain('href="/portal');
  expect(await page("/portal")).toMatch(/href="\/login\?login=password".*href="\/portal\/news"/);
});
