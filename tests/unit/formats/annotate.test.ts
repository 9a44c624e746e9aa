import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { plainText } from "#contract/common/structured-text.ts";
import { reviewText } from "#engine/index.ts";
import { readDocument } from "#formats/read/index.ts";
import { annotateDocx } from "#formats/write/annotate/index.ts";
import {
  cell,
  dropDown,
  inFont,
  listLevel,
  makeDocx,
  makeDocxFromXml,
  numbered,
  object,
  para,
  run,
  styled,
  table,
} from "../../support/files/docx.ts";

const CLAUSE = "同等条件下优先选用本市企业生产的产品。";
const MENDED = "同等条件下平等选用各地企业生产的产品。";

const textOf = async (docx) => plainText((await readDocument(docx)).blocks);
const partOf = (docx, name = "word/document.xml") => strFromU8(unzipSync(docx)[name]);
const wordsIn = (xml, tag = "w:t") =>
  Array.from(xml.matchAll(new RegExp(`<${tag}(?: [^>]*)?>([^<]*)<`, "g")), ([, words]) => words).join("");
const commented = (docx) => wordsIn(/<w:commentRangeStart.*<w:commentRangeEnd/s.exec(partOf(docx))[0]);

/** The reader accepts every tracked change. This is the text with ours rejected. */
const rejected = (docx) =>
  wordsIn(
    partOf(docx)
      .replace(/<w:ins [^>]*审查[^>]*>.*?<\/w:ins>/g, "")
      .replaceAll("w:delText", "w:t"),
  );

async function annotate(docx, { quote = CLAUSE, rewrite = null, last = false, comment = ["意见"] } = {}) {
  const text = await textOf(docx);
  const start = last ? text.lastIndexOf(quote) : text.indexOf(quote);
  expect(start).toBeGreaterThanOrEqual(0);
  const notes = [{ span: { start, end: start + quote.length }, comment, rewrite }];
  return await annotateDocx(Buffer.from(docx), { text, notes, author: '审查"处"', date: "2026-03-09T10:00:00Z" });
}

describe("an annotated .docx", () => {
  it("tracks each of the engine's rewrites and deletions, even of sentences that follow one another", async () => {
    const articles = [
      "第一条 本办法适用于在本区注册并纳税的企业。",
      "第二条 对建成智能车间的，奖励30万元。按企业地方贡献的50%给予奖励。获奖企业五年内不得迁出本区。",
    ];
    const original = Buffer.from(makeDocxFromXml(articles.map((article) => para(article)).join("")));
    const { blocks } = await readDocument(original);
    const notes = reviewText(blocks).findings.map(({ start, end, rewrite, reason }) => ({
      span: { start, end },
      comment: [reason],
      rewrite,
    }));
    const docx = await annotateDocx(original, {
      text: plainText(blocks),
      notes,
      author: "审查处",
      date: "2026-03-09T10:00:00Z",
    });

    const accepted = await readDocument(docx);
    expect(plainText(accepted.blocks)).toBe(
      "第一条 本办法适用于依法登记注册的企业。\n第二条 对建成智能车间的，奖励30万元。",
    );
    expect(reviewText(accepted.blocks).findings).toEqual([]);
    expect(rejected(docx)).toBe(articles.join(""));
  });

  it("changes only the words that differ, in their own formatting, and leaves every other part alone", async () => {
    const bold = `<w:r><w:rPr><w:b/></w:rPr><w:tab/><w:t>${CLAUSE}</w:t><w:br/></w:r>`;
    const original = makeDocxFromXml(`${para("前文")}<w:p>${bold}</w:p>`, { styles: "<w:docDefaults/>" });
    const docx = await annotate(original, { rewrite: MENDED, comment: ["<b>甲</b> & $& 乙"] });
    const xml = partOf(docx);

    expect(await textOf(docx)).toBe(`前文\n${MENDED}`);
    expect(wordsIn(xml, "w:delText")).toBe("优先选用本市");
    expect(xml).toMatch(/<w:ins [^>]+><w:r><w:rPr><w:b\/><\/w:rPr><w:t[^>]*>平等选用各地</);
    expect(xml).toMatch(/<w:tab\/>.*<w:br\/>/);
    expect(xml).toContain(para("前文"));
    expect(partOf(docx, "word/styles.xml")).toBe(partOf(original, "word/styles.xml"));
    expect(partOf(docx, "word/comments.xml")).toContain("&#60;b&#62;甲&#60;/b&#62; &#38; $&#38; 乙");
    expect(partOf(docx, "[Content_Types].xml")).toContain("/word/comments.xml");
    expect(partOf(docx, "word/_rels/document.xml.rels")).toContain('Target="comments.xml"');
  });

  it("reads as the rewrite when accepted and as the original when rejected, however its runs are cut", async () => {
    const words = fc.string({ unit: fc.constantFrom(..."甲乙丙𠮷"), maxLength: 8 });
    const property = fc.asyncProperty(fc.array(words, { maxLength: 4 }), words, async (pieces, rewrite) => {
      const runs = [...pieces, "丁"].map((piece) => run(piece)).join("");
      const quote = `${pieces.join("")}丁`;
      const docx = await annotate(makeDocxFromXml(`<w:p>${run("前")}${runs}${run("后")}</w:p>`), { quote, rewrite });
      expect(await textOf(docx)).toBe(`前${rewrite}后`);
      expect(rejected(docx)).toBe(`前${quote}后`);
    });
    await fc.assert(property, { seed: 5, numRuns: 150 });
  });

  it("marks the right one of two equal clauses, past hidden and deleted copies", async () => {
    const unseen = `<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>${CLAUSE}</w:t></w:r><w:del>${run(CLAUSE)}</w:del></w:p>`;
    const cells = [[cell(para("乙")), cell(para(CLAUSE))]];
    const docx = await annotate(makeDocxFromXml(unseen + para(CLAUSE) + table(2, cells)), {
      rewrite: MENDED,
      last: true,
    });
    expect(await textOf(docx)).toBe(`${CLAUSE}\n乙\n${MENDED}`);
  });

  it("keeps someone's comments and insertions, and puts no change inside one", async () => {
    const theirs = '<w:comment w:id="7" w:author="某人"><w:p><w:r><w:t>原有批注</w:t></w:r></w:p></w:comment>';
    const body = `<w:p><w:ins w:id="8" w:author="某人">${run(CLAUSE)}</w:ins></w:p>`;
    const docx = await annotate(makeDocxFromXml(body, { comments: theirs }), { rewrite: MENDED });
    expect(await textOf(docx)).toBe(CLAUSE);
    expect(commented(docx)).toBe(CLAUSE);
    expect(partOf(docx, "word/comments.xml")).toContain(`${theirs}<w:comment w:id="9"`);
  });

  it("comments on a clause whose quote holds an automatic number", async () => {
    const numbering = `<w:abstractNum w:abstractNumId="1">${listLevel(0, "chineseCounting", "第%1条")}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>`;
    const original = makeDocxFromXml(numbered(CLAUSE, 1), { numbering });
    const docx = await annotate(original, { quote: await textOf(original), rewrite: MENDED });
    expect(commented(docx)).toBe(CLAUSE);
    expect(await textOf(docx)).toBe(await textOf(original));
  });

  it("passes over struck words, and leaves them as they are", async () => {
    const styles = '<w:style w:styleId="gone"><w:rPr><w:strike/></w:rPr></w:style>';
    const mended = run(CLAUSE.slice(0, 9)) + styled("本省", "<w:strike/>") + run(CLAUSE.slice(9));
    const original = makeDocxFromXml(`${para(CLAUSE, '<w:pStyle w:val="gone"/>')}<w:p>${mended}</w:p>`, { styles });
    const docx = await annotate(original, { rewrite: MENDED });
    expect(await textOf(docx)).toBe(MENDED);
    expect(rejected(docx)).toBe(rejected(original));
  });

  it("comments on the whole of a clause that holds a symbol and a chosen value, and changes nothing", async () => {
    const clause =
      inFont("þ", "Wingdings") + run("本项目") + dropDown(["接受", "不接受"], 1) + run("外地企业参加投标。");
    const original = makeDocxFromXml(`${para("前文")}<w:p>${clause}</w:p>`);
    const docx = await annotate(original, { quote: "☑本项目不接受外地企业参加投标。", rewrite: "" });
    expect(commented(docx)).toBe("本项目外地企业参加投标。");
    expect(await textOf(docx)).toBe(await textOf(original));
  });

  it("tells a clause of the body from the same words in an annex", async () => {
    const original = makeDocxFromXml(
      `${para("标题")}<w:p>${run(CLAUSE)}${object("a")}</w:p>`,
      {},
      { a: makeDocx([CLAUSE]) },
    );
    const text = await textOf(original);
    const annexStart = text.lastIndexOf(CLAUSE);
    const marked = async (start) => {
      const notes = [{ span: { start, end: start + CLAUSE.length }, comment: [], rewrite: null }];
      return await annotateDocx(Buffer.from(original), {
        text,
        annexStart,
        notes,
        author: "审查",
        date: "2026-03-09T10:00:00Z",
      });
    };
    expect(commented(await marked(text.indexOf(CLAUSE)))).toBe(CLAUSE);
    expect(commented(await marked(annexStart))).toBe("标题");
    expect(partOf(await marked(annexStart), "word/comments.xml")).toContain("内嵌附件");
  });

  it("puts a finding in a footnote at the top, with its words", async () => {
    const body = `${para("标题")}<w:p>${run("正文")}<w:r><w:footnoteReference w:id="2"/></w:r></w:p>`;
    const docx = await annotate(
      makeDocxFromXml(body, { footnotes: `<w:footnote w:id="2">${para(CLAUSE)}</w:footnote>` }),
    );
    expect(commented(docx)).toBe("标题");
    expect(partOf(docx, "word/comments.xml")).toContain(CLAUSE);
  });
});
