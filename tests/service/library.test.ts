import { existsSync, readFileSync } from "node:fs";
import { beforeEach, describe, expect, it } from "vitest";
import { callerOfUser } from "#api/identity/accounts/index.ts";
import { listSavedCases } from "#api/knowledge/library/index.ts";
import { seedTeachingCases } from "#api/knowledge/library/teaching/seed.ts";
import { CATEGORIES } from "#contract/common/findings.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { api } from "#contract/index.ts";
import { STANDARDS } from "#engine/index.ts";
import { chineseNumeral } from "#engine/text/numerals.ts";
import { packagePath } from "#platform/package-files.ts";
import { files } from "#schema/common/files.ts";
import { documents } from "#schema/review/documents.ts";
import { uploadFile } from "#server/direct-client.ts";
import { bytesOf, LAWFUL, LOCAL_REWARD, policyText, reviewed } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";
import { makePdf } from "../support/files/pdf.ts";
import { makeScan } from "../support/files/scan.ts";
import { imported, matched, plain, standInMeasures } from "../support/library.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const product = useProduct();
let user;
let above;
beforeEach(async () => {
  const parent = await product.institution();
  above = await product.user(parent, { roles: ["reviewer"] });
  user = await product.user(await product.institution({ parentId: parent.id }));
});

const search = (query, as = user) => as.call(api.search.documents, query);
const idsFor = async (query, as = user) => (await search(query, as)).records.map(({ id }) => id);

/** The text is indexed a moment after the review ends. */
async function indexed(lines: string[], details = {}) {
  const document = await reviewed(user, [...lines, "全文到此结束。"].join("\n"), details);
  await expect.poll(() => idsFor({ keyword: "全文到此结束" })).toContain(document.id);
  return document;
}

describe("searching documents", () => {
  it("finds the words in a row, all of them, and marks them as the document spells them", async () => {
    const { id } = await indexed(["扶持办法", LAWFUL, "对购置ＣＮＣ機床的企业给予补贴。"]);
    await indexed(["另一办法", "购置车床，添置机床，另置CNC设备，给予补贴。"]);
    const { records, total } = await search({ keyword: "购置cnc机床　补贴" });
    expect([total, records[0].id]).toEqual([1, id]);
    expect(matched(records[0].excerpt)).toEqual(["购置ＣＮＣ機床", "补贴"]);
    // The second document has both 购置 and 置机, but apart.
    expect(await idsFor({ keyword: "购置机" })).toEqual([]);
    expect(await idsFor({ keyword: "扶持 添置" })).toEqual([]);
    expect(await idsFor({ keyword: "补贴 扶" })).toEqual([id]);
    expect(await idsFor({ keyword: "%_ \\' {1,2}" })).toEqual([]);
  });

  it("finds a number however it is typed, and lists its own document before one that cites it", async () => {
    const own = await indexed(["测政发〔2024〕12号", "关于测试的通知", LAWFUL]);
    const citing = await indexed(["另一通知", "测政发[2024]12号文件同时废止。"]);
    await indexed(["测政发〔2024〕120号", "第三份通知"]);
    for (const keyword of [
      "测政发(2024)12号",
      "测政发【２０２４】第12号",
      "测政发 ﹝2024﹞ 012 号",
      "测政发 2024 12号",
      "通知 [2024]12号",
    ]) {
      expect(await idsFor({ keyword }), keyword).toEqual([own.id, citing.id]);
    }
  });

  it("follows a correction, a new analysis and a removal", async () => {
    const { id } = await indexed([LAWFUL], { name: "旧名称.txt" });
    await user.call(api.documents.correct, { id, title: "新名称", number: "改字〔2025〕3号", stage: "draft" });
    expect(await idsFor({ keyword: "旧名称" })).toEqual([]);
    await user.call(api.files.analyseAgain, { id });
    for await (const _ of user.stream(api.files.watchProgress, { ids: [id] }));
    expect(await idsFor({ keyword: "新名称 改字[2025]3号 绩效评价" })).toEqual([id]);
    await user.call(api.files.remove, { id });
    expect(await idsFor({ keyword: "绩效评价" })).toEqual([]);
  });

  it("shows a draft to nobody above or beside, in the results or in the filters", async () => {
    await indexed(["甲县商务局关于保密草案的通知", LAWFUL]);
    const inForce = await indexed(["甲县财政局关于现行措施的通知", LAWFUL], { stage: "in-force" });
    const stranger = await product.user(await product.institution(), { roles: ["reviewer"] });
    expect(await idsFor({ keyword: "绩效评价" }, above)).toEqual([inForce.id]);
    expect((await above.call(api.search.filterChoices, {})).issuers).toEqual(["甲县财政局"]);
    expect(await idsFor({ keyword: "绩效评价" }, stranger)).toEqual([]);
    expect(await idsFor({}, stranger)).toEqual([]);
  });

  it("filters and pages", async () => {
    const flagged = await indexed(["奖励办法", LOCAL_REWARD, "甲县财政局", "2023年5月6日"], { stage: "in-force" });
    const clean = await indexed(["评价办法", LAWFUL]);
    const filters = [{ risk: "high" }, { category: "costs" }, { stage: "in-force" }, { year: 2023 }];
    for (const filter of [...filters, { issuer: "甲县财政局" }]) {
      expect(await idsFor({ keyword: "办法", ...filter })).toEqual([flagged.id]);
    }
    expect(await idsFor({ kind: "tender" })).toEqual([]);
    expect((await user.call(api.search.filterChoices, {})).years).toEqual([2023]);
    expect(await idsFor({ pageSize: 1 })).toEqual([clean.id]);
    expect(await search({ pageSize: 1, pageNum: 2 })).toMatchObject({ total: 2, records: [{ id: flagged.id }] });
  });

  it("says when there are more documents than it lists", async () => {
    const file = { hash: "", name: "", size: 0, uploaderId: user.id, claimedBy: "document" };
    const stored = await product.db.insert(files).values(Array(501).fill(file)).returning();
    const document = { institutionId: user.institutionId, ownerId: user.id, origin: "upload", stage: "draft" };
    await product.db
      .insert(documents)
      .values(
        stored.map(({ id }, index) => ({ ...document, fileId: id, title: "通知", kind: index ? "policy" : "tender" })),
      );
    expect(await search({})).toMatchObject({ total: 500, hasMore: true });
    expect(await search({ kind: "policy" })).toMatchObject({ total: 500, hasMore: false });
  });

  it("names a hit's version, and says when there is a newer one", async () => {
    const { id } = await indexed(["改版办法", "第一条 旧稿独有的句子。"]);
    const fileId = await uploadFile(user, "二稿.txt", "改版办法\n第一条 新稿的句子。");
    const hit = async () => (await search({ keyword: "旧稿独有" })).records[0];
    expect(await hit()).toMatchObject({ revision: 1, hasNewerVersion: false, start: 9 });
    await user.call(api.documents.revise, { id, fileId, noStateSecrets: true });
    expect(await hit()).toMatchObject({ revision: 1, hasNewerVersion: true });
  });

  it("finds words far apart in a long text, and across the cut in a long paragraph", async () => {
    const paragraph = `${"𠮷".repeat(2998)}。跨越切口的词语${"乙".repeat(3000)}`;
    const { id } = await indexed(["长办法", paragraph, ...Array(2000).fill(LAWFUL), "末尾的句子。"]);
    expect(await idsFor({ keyword: "。跨越切口的词语 末尾的句子" })).toEqual([id]);
    const [hit] = (await search({ keyword: "末尾的句子" })).records;
    expect([hit.part, matched(hit.excerpt)]).toEqual([2, ["末尾的句子"]]);
    const { start, blocks } = await user.call(api.documents.text, { id: hit.id, part: hit.part });
    expect(plainText(blocks).slice(hit.start - start)).toMatch(/^末尾的句子/);
  });

  it("says why it cannot search for a single character, or for too many words", async () => {
    await expectRefusal(search({ keyword: "税" }), "search.tooShort");
    await expectRefusal(search({ keyword: "《》" }), "search.tooShort");
    await expectRefusal(search({ keyword: "aa bb cc dd ee ff gg hh ii" }), "search.tooManyTerms");
  });
});

describe("cases", () => {
  const casesFor = async (as, query = { source: "saved" }) => (await as.call(api.cases.search, query)).records;
  const decide = (findingId, decision) => user.call(api.documents.decide, { findingId, decision });

  async function savedCase() {
    const document = await reviewed(user);
    const findingId = document.findings[0].id;
    await decide(findingId, "confirmed");
    const { id } = await user.call(api.cases.save, { findingId, title: "落户奖励一案", lesson: "留意附则" });
    return { id, findingId, document };
  }

  it("ships fictional teaching cases in every category, whose addresses outlive a restart", async () => {
    const teaching = () => casesFor(user, { source: "teaching", pageSize: 200 });
    const before = await teaching();
    expect(new Set(before.map(({ standard }) => standard.category))).toEqual(new Set(CATEGORIES));
    expect(before.filter(({ isFictional, source }) => isFictional && !source)).toHaveLength(36);
    await seedTeachingCases(product.db);
    expect(await teaching()).toEqual(before);
    expect(await user.call(api.cases.search, { source: "teaching", pageNum: 9 })).toEqual({ records: [], total: 36 });
    await expectRefusal(product.admin.call(api.cases.remove, { id: before[0].id }), "access.denied");
  });

  it("saves a confirmed finding once, and offers it beside findings like it", async () => {
    const { id, findingId, document } = await savedCase();
    await expectRefusal(user.call(api.cases.save, { findingId, title: "再存" }), "case.savedAlready");
    const suspected = { findingId: document.findings[1].id, title: "未确认" };
    await expectRefusal(user.call(api.cases.save, suspected), "case.notConfirmed");
    const [hit] = await casesFor(user, { keyword: "落户 附则", category: "costs" });
    expect(hit).toMatchObject({ id, quote: LOCAL_REWARD, isFictional: false, source: { location: "第一条" } });
    expect(matched(hit.marks.note)).toEqual(["附则"]);

    const other = await reviewed(user, policyText("另一市若干措施"));
    const { cases } = await user.call(api.cases.similar, { findingId: other.findings[0].id });
    expect(cases.slice(0, 2).map(({ title }) => title)).toEqual(["落户奖励一案", "迁入并纳统即给落户奖"]);
    const own = await user.call(api.cases.similar, { findingId });
    expect(own.finding).toMatchObject({ caseId: id, canSave: false });
    expect(own.cases.map((each) => each.id)).not.toContain(id);

    const listed = await listSavedCases(product.db, await callerOfUser(product.db, user.id), [document.id, other.id]);
    expect(listed).toMatchObject({ total: 1, records: [{ id }] });
  });

  it("shows a saved case to exactly those who see its document", async () => {
    const { id, findingId, document } = await savedCase();
    const similar = async () => {
      const { findings } = await reviewed(above);
      return (await above.call(api.cases.similar, { findingId: findings[0].id })).cases.map((each) => each.id);
    };
    expect(await casesFor(above)).toEqual([]);
    expect(await similar()).not.toContain(id);
    await expectRefusal(above.call(api.cases.get, { id }), "record.notFound");
    await expectRefusal(above.call(api.cases.similar, { findingId }), "record.notFound");
    await expectRefusal(above.call(api.cases.save, { findingId, title: "窥探" }), "record.notFound");

    await user.call(api.documents.correct, { id: document.id, title: document.title, stage: "in-force" });
    expect(await similar()).toContain(id);
    await expectRefusal(above.call(api.cases.remove, { id }), "access.denied");
  });

  it("withdraws a case with its confirmation, on request, and with its document", async () => {
    const { id, findingId, document } = await savedCase();
    await decide(findingId, "suspected");
    expect(await casesFor(user)).toEqual([]);
    await decide(findingId, "confirmed");
    await user.call(api.cases.remove, { id });
    expect(await casesFor(user)).toEqual([]);
    await user.call(api.cases.save, { findingId, title: "重新保存" });
    await user.call(api.files.remove, { id: document.id });
    expect(await casesFor(user)).toEqual([]);
  });
});

describe("statutes", () => {
  const quoted = async ({ id }) => (await user.call(api.documents.findings, { id }))[0].standard.text;
  const setState = ({ id }, state) => product.admin.call(api.statutes.setState, { id, state });

  it("are quoted in findings and letters for as long as they are current and fit our citations", async () => {
    const document = await reviewed(user);
    expect(await quoted(document)).toBeUndefined();
    const first = await imported(product.admin, makeDocx(standInMeasures()));
    expect(first).toMatchObject({ title: "公平竞争审查条例实施办法", state: "current", articleCount: 19 });
    expect(first.standards).toEqual({ citing: 67, resolved: 5 });
    expect(await quoted(document)).toBe("测试甲版列举下列情形：……(三)情形之三；");
    await user.call(api.documents.decide, { findingId: document.findings[0].id, decision: "confirmed" });
    const letter = await user.call(api.letters.get, { documentId: document.id });
    expect(letter.annex[0][0]).toContain("第十九条第（三）项规定：“测试甲版列举下列情形：……(三)情形之三。”");
    const { records } = await user.call(api.search.standards, { keyword: "情形之三" });
    expect(records.map(({ id }) => id)).toEqual(["measures-19-3"]);

    const second = await imported(product.admin, makePdf(standInMeasures({ edition: "乙" })));
    expect(await quoted(document)).toContain("测试乙版");
    expect((await user.call(api.statutes.get, { id: first.id })).state).toBe("superseded");
    await setState(second, "superseded");
    expect(await quoted(document)).toBeUndefined();
    await setState(first, "current");
    expect(await quoted(document)).toContain("测试甲版");

    await imported(product.admin, standInMeasures({ items: 6 }).join("\n"));
    expect(await quoted(document)).toBeUndefined();
  });

  it("are searched by words, number and citation, and kept by the root's administrator alone", async () => {
    const text = "测试市摊贩规定\n测府规〔2024〕5号\n第一条 摊位依照第二条分配。\n第二条 摊位抽签分配。";
    const { id } = await imported(product.admin, text);
    const headings = async (keyword) =>
      (await user.call(api.statutes.search, { keyword })).records.map(({ heading }) => plain(heading).slice(-3));
    expect(await headings("测府规[2024]5号 抽签")).toEqual(["第二条"]);
    for (const cited of ["《摊贩规定》第2条", "摊贩规定 2条", "摊贩规定2条", "摊贩规定 第 2 条", "摊贩规定二条1款"])
      expect(await headings(cited), cited).toEqual(["第二条", "第一条"]);
    const { records: standards } = await user.call(api.search.standards, { keyword: "实施办法 19条" });
    expect(standards.map(({ citation }) => plain(citation)).join()).toMatch(/^(《[^,]*实施办法》第十九条[^,]*,?)+$/);
    expect(String(await bytesOf(user.download(api.statutes.downloadOriginal, { id })))).toBe(text);

    const local = await product.user(await product.institution(), { roles: ["administrator"] });
    const fileId = await uploadFile(local, "法规.txt", text);
    await expectRefusal(local.call(api.statutes.import, { fileId }), "access.denied");
    await expectRefusal(local.call(api.statutes.setState, { id, state: "superseded" }), "access.denied");
    await expectRefusal(local.call(api.statutes.remove, { id }), "access.denied");
    await product.admin.call(api.statutes.remove, { id });
    expect(await headings("抽签")).toEqual([]);
  });

  it.each([
    ["某办法\n第一条 甲。\n第三条 丙。", "statute.outOfOrder"],
    ["第一条 甲。", "statute.titleUnknown"],
    [makeDocx(["某办法", "第一条 甲。"]).slice(0, 300), "file.damaged"],
  ])("name the cause of a failed import (%#)", async (content, key) => {
    const failed = await imported(product.admin, content);
    expect(failed).toMatchObject({ state: "failed", problems: [{ key }], articles: [] });
    await expectRefusal(setState(failed, "current"), "statute.notRead");
    await expectRefusal(user.call(api.statutes.get, { id: failed.id }), "record.notFound");
  });

  it("wait to be checked when they were recognised from a scan", async () => {
    const scanned = await imported(product.admin, (await makeScan()).jpeg, { title: "《扫描的办法》" });
    expect(scanned).toMatchObject({ title: "扫描的办法", state: "unchecked", articleCount: 2 });
    const found = async () => (await user.call(api.statutes.search, { keyword: "扫描的办法" })).total;
    expect(await found()).toBe(0);
    await setState(scanned, "current");
    expect(await found()).toBe(2);
  });
});

// The project ships no statute text, so these run only where copies lie beside it.
const OFFICIAL = packagePath("../shared/law/texts");

describe.skipIf(!existsSync(OFFICIAL))("the official texts", () => {
  const ARTICLES = {
    中华人民共和国反垄断法: 70,
    中华人民共和国招标投标法实施条例: 84,
    中华人民共和国政府采购法实施条例: 79,
    公平竞争审查条例: 27,
    公平竞争审查条例实施办法: 48,
    招标投标领域公平竞争审查规则: 22,
    政府采购货物和服务招标投标管理办法: 88,
  };

  it.each(Object.entries(ARTICLES))(
    "%s has %i articles, and the words of each standard that cites it",
    async (title, count) => {
      const text = readFileSync(`${OFFICIAL}/${title}.txt`, "utf8");
      expect(await imported(product.admin, text)).toMatchObject({ title, state: "current", articleCount: count });
      const { records } = await user.call(api.search.standards, { instrument: title, pageSize: 200 });
      expect(records).toHaveLength(STANDARDS.filter(({ instrument }) => instrument === title).length);
      for (const { id, text: words } of records) {
        const [, article, item] = id.split("-").map(Number);
        const lines = text.slice(text.indexOf(`\n第${chineseNumeral(article)}条`) + 1).split(/\r?\n/);
        const stem = item ? lines.find((line) => /[：:]$/.test(line)) : lines[0];
        expect(plain(words), id).toContain(stem.replace(/^第.+?条\s+/, ""));
        if (item)
          expect(plain(words), id).toContain(
            lines.find((line) => line.slice(1).split(/[)）]/)[0] === chineseNumeral(item)),
          );
      }
    },
  );
});
