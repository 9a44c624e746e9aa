import { describe, expect, test } from "vitest";
import { readDocument } from "#formats/read/index.ts";
import { makeOfd } from "../../support/files/ofd.ts";
import { makePdf, makePdfFromPages, PDF_TYPE, type PdfPage, typeset } from "../../support/files/pdf.ts";
import { placed, read, textsOf } from "./reading.ts";

const CLAUSE = "申请补助的企业应当在本市登记注册，并且在本市连续经营三年以上，年营业收入不低于500万元。";
const ARTICLES = [..."一二三四五六七八九十"].flatMap((number) => [
  `第${number}条 ${CLAUSE}${CLAUSE}`,
  "（一）信用良好；",
]);

describe.each([
  ["pdf", makePdf],
  ["ofd", makeOfd],
])("%s", (format, make) => {
  test("joins wrapped lines into paragraphs, also across pages, and reports each page", async () => {
    const progress: unknown[] = [];
    const reading = await readDocument(make(ARTICLES), { onProgress: (step) => progress.push(step) });
    expect(reading).toMatchObject({ format, gaps: [] });
    expect(reading.blocks.map(({ text }) => text)).toEqual(ARTICLES);
    expect([reading.blocks[8].page, reading.blocks[9].page]).toEqual([1, 2]);
    expect(progress).toEqual([1, 2, 3].map((page) => ({ page, pages: 3 })));
  });

  test("ends a paragraph whose last line happens to be full", async () => {
    const paragraphs = [`${"甲".repeat(51)}。`, `${"乙".repeat(60)}。`];
    expect(await textsOf(make(paragraphs))).toEqual(paragraphs);
  });
});

describe("a PDF's text layer", () => {
  test("loses running heads, watermarks and the second stroke of fake bold", async () => {
    const pages = typeset(ARTICLES).map((texts, page) => ({
      texts: [
        { text: "示例市人民政府公报", x: 80, y: 50, size: 10 },
        { text: "内部资料请勿外传", x: 150, y: 600, size: 40, degrees: 45 },
        ...texts,
        { ...texts[0], x: texts[0].x + 0.4 },
        { text: `第 ${page + 1} 页 共 3 页`, x: 260, y: 800, size: 10 },
      ],
    }));
    expect(await textsOf(makePdfFromPages(pages))).toEqual(ARTICLES);
  });

  test("is joined by what was typed into a form or onto the page, but not by a note", async () => {
    const texts = [
      { text: "申报条件：", x: 80, y: 118 },
      { text: "补充说明：", x: 80, y: 318 },
    ];
    const annotations = [
      { kind: "typedOn", text: "五年内不得迁出本市。", y: 300 },
      { kind: "field", text: `${CLAUSE}\r信用良好。`, y: 100 },
      { kind: "hiddenField", text: "表单版本二", y: 400 },
      { kind: "note", text: "请再核对", y: 500 },
    ];
    const reading = await readDocument(makePdfFromPages([{ texts, annotations }]));
    expect(reading.gaps).toEqual([]);
    expect(reading.blocks.map(({ text }) => text)).toEqual([
      "申报条件：",
      CLAUSE,
      "信用良好。",
      "补充说明： 五年内不得迁出本市。",
    ]);
  });

  test("is read when it runs up the page", async () => {
    const texts = typeset([CLAUSE])[0].map(({ text, x, y }) => ({ text, x: y, y: 842 - x - 200, degrees: 90 }));
    expect((await textsOf(makePdfFromPages([{ texts }]))).join("")).toBe(CLAUSE);
  });

  test("is read column by column", async () => {
    const paragraphs = ARTICLES.slice(0, 6);
    const [left, right] = typeset(paragraphs, {
      ...PDF_TYPE,
      size: 10,
      left: 70,
      leading: 18,
      perLine: 21,
      perPage: 10,
    });
    const texts = [...left, ...right.map((text) => ({ ...text, x: text.x + 240 }))];
    expect(await textsOf(makePdfFromPages([{ texts }]))).toEqual(paragraphs);
  });

  test("keeps a cell's text together when a page cuts it, and drops the repeated header", async () => {
    const grid = (ys: number[]): PdfPage["lines"] => [
      ...ys.map((y): [number, number, number, number] => [80, y, 330, y]),
      ...[80, 160, 330].map((x): [number, number, number, number] => [x, ys[0], x, ys[ys.length - 1]]),
    ];
    const at = (text: string, x: number, y: number) => ({ text, x, y });
    const file = makePdfFromPages([
      {
        lines: grid([600, 630, 690]),
        texts: [
          at("项目", 85, 620),
          at("标准", 165, 620),
          at("业绩", 85, 665),
          at("投标人具有本市同类项", 165, 652),
          at("目业绩的，每提供一项", 165, 677),
        ],
      },
      {
        lines: grid([100, 130, 160, 190]),
        texts: [
          at("项目", 85, 120),
          at("标准", 165, 120),
          at("得两分。", 165, 150),
          at("价格", 85, 180),
          at("低价优先。", 165, 180),
        ],
      },
    ]);
    expect(placed((await read(file)).blocks)).toEqual([
      "0.0.0 项目",
      "0.0.1 标准",
      "0.1.0 业绩",
      "0.1.1 投标人具有本市同类项目业绩的，每提供一项得两分。",
      "0.2.0 价格",
      "0.2.1 低价优先。",
    ]);
  });

  test("names damaged pages in ranges, and not a blank one", async () => {
    const page = { texts: typeset([CLAUSE])[0] };
    const spoilt = { ...page, corrupt: true };
    const { blocks, gaps } = await read(makePdfFromPages([page, {}, spoilt, spoilt, page, spoilt]));
    expect(blocks).toEqual([1, 5].map((number) => ({ text: CLAUSE, page: number })));
    expect(gaps).toEqual([{ key: "gap.pagesUnread", params: { pages: "3–4, 6" } }]);
  });
});
