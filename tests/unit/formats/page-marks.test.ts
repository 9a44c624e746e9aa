import { describe, expect, test } from "vitest";
import { makeDocx } from "../../support/files/docx.ts";
import { makeOfdFromPages, ofdFill, ofdText } from "../../support/files/ofd.ts";
import { makePdfFromPages, PDF_TYPE, type PdfPage, type PdfText, pdfFill, typeset } from "../../support/files/pdf.ts";
import { placed, read } from "./reading.ts";

const CLAUSE = "申报企业须在本县注册并纳税，且十年内不得迁出本县，年营业收入不低于五百万元。";
const at = (text: string, x: number, y = 100, more = {}) => ({ text, x, y, ...more });

/** The texts of a file that must be read with no gap, and with no recognition. */
async function wholly(file: Uint8Array) {
  const { blocks, gaps } = await read(file);
  expect({ gaps, recognised: blocks.filter(({ ocr }) => ocr) }).toEqual({ gaps: [], recognised: [] });
  return placed(blocks);
}

type Fill = { fill: Parameters<typeof pdfFill> };
type Mark = (PdfText & { grey?: number }) | Fill;

/** One page in each format, with its marks drawn in the order given. */
const FORMATS: [string, (marks: Mark[]) => Uint8Array][] = [
  [
    "PDF",
    (marks) =>
      makePdfFromPages([
        {
          texts: marks.map((mark) =>
            "fill" in mark
              ? at("", 0, 0, { before: pdfFill(...mark.fill) })
              : { ...mark, before: `${mark.grey ?? 0} g` },
          ),
        },
      ]),
  ],
  [
    "OFD",
    (marks) =>
      makeOfdFromPages([
        marks
          .map((mark) =>
            "fill" in mark
              ? ofdFill(...mark.fill)
              : ofdText(mark, "", `<ofd:FillColor Value="${255 * (mark.grey ?? 0)}"/>`),
          )
          .join(""),
      ]),
  ],
];

describe.each(FORMATS)("in %s", (_, make) => {
  test("a word that is covered and typed over reads as the new word", async () => {
    expect(await wholly(make([at("须在境内注册。", 80), { fill: [1, 112, 85, 32, 20] }, at("本县", 112)]))).toEqual([
      "须在本县注册。",
    ]);
  });

  test("white text counts on a dark ground, and not on the paper", async () => {
    const marks: Mark[] = [
      { fill: [0, 70, 80, 200, 30] },
      at("申报条件。", 80, 100, { grey: 1 }),
      at("不限地域。", 80, 200, { grey: 1 }),
    ];
    expect(await wholly(make(marks))).toEqual(["申报条件。"]);
  });

  test("struck-through words are left out, but not underlined ones or those that a long rule crosses", async () => {
    const marks: Mark[] = [
      at("不低于2000500万元。", 80),
      { fill: [0, 128, 94, 32, 0.8] },
      at("须在本县注册。", 80, 200),
      { fill: [0, 80, 202, 112, 0.8] },
      at("须在本县纳税。", 80, 300),
      { fill: [0, 40, 294, 500, 0.8] },
    ];
    expect(await wholly(make(marks))).toEqual(["不低于500万元。", "须在本县注册。", "须在本县纳税。"]);
  });

  test("a character that is drawn twice for bold is read once, and one that is written twice is not", async () => {
    const marks = [..."须在本县县城注册。"].flatMap((text, index) => [
      at(text, 80 + 16 * index),
      at(text, 80.4 + 16 * index, 100.3),
    ]);
    expect(await wholly(make(marks))).toEqual(["须在本县县城注册。"]);
  });

  test.each([
    ["large and pale", [at("征求意见稿", 120, 135, { size: 60, grey: 0.8 })]],
    ["large and dark", [at("征求意见稿", 120, 135, { size: 60 })]],
    ["small and tiled", [104, 134, 400].map((y) => at("示例县财政局", 150, y, { grey: 0.8 }))],
  ])("a level watermark is left out when it is %s", async (_, watermark) => {
    expect(await wholly(make([...typeset([CLAUSE, CLAUSE])[0], ...watermark]))).toEqual([CLAUSE, CLAUSE]);
  });

  test("a clause that is printed like a watermark follows the text", async () => {
    const marks = [...typeset([CLAUSE])[0], at("仅限本县企业。", 120, 120, { size: 40, grey: 0.8 })];
    expect(await wholly(make(marks))).toEqual([CLAUSE, "仅限本县企业。"]);
  });

  test("a tick that is drawn over a box ticks it", async () => {
    expect(await wholly(make([at("□允许□不允许", 80), at("√", 130)]))).toEqual(["□允许☑不允许"]);
  });

  test.each([
    [2, 21, 3],
    [2, 21, 5],
    [3, 13, 4],
  ])(
    "%i columns of %i characters and %i lines are read in turn, between a title and a line across",
    async (count, perLine, perPage) => {
      const paragraphs = [CLAUSE, CLAUSE, "本办法自发布之日起施行。"].concat(perPage > 4 ? [CLAUSE] : []);
      const columns = typeset(paragraphs, { size: 10, left: 70, top: 100, leading: 18, perLine, perPage });
      expect(columns).toHaveLength(count);
      const marks = columns.flatMap((texts, column) =>
        texts.map((text) => ({ ...text, x: text.x + (10 * perLine + 25) * column })),
      );
      const [title, last] = [
        at("示例县促进产业发展若干措施", 160, 60, { size: 20 }),
        at(CLAUSE, 70, 300, { size: 10 }),
      ];
      expect(await wholly(make([title, ...marks, last]))).toEqual([title.text, ...paragraphs, CLAUSE]);
    },
  );
});

describe("a PDF", () => {
  const pdf = (page: PdfPage) => wholly(makePdfFromPages([page]));

  test("has its columns read in turn above a ruled table", async () => {
    const [left, right] = typeset([CLAUSE, CLAUSE, CLAUSE], {
      ...PDF_TYPE,
      size: 10,
      left: 70,
      leading: 18,
      perLine: 21,
      perPage: 3,
    });
    const lines: PdfPage["lines"] = [
      [70, 300, 520, 300],
      [70, 330, 520, 330],
      [70, 300, 70, 330],
      [200, 300, 200, 330],
      [520, 300, 520, 330],
    ];
    const texts = [
      ...left,
      ...right.map((text) => ({ ...text, x: text.x + 240 })),
      at("事项", 80, 320),
      at("时限", 210, 320),
    ];
    expect(await pdf({ texts, lines })).toEqual([CLAUSE, CLAUSE, CLAUSE, "0.0.0 事项", "0.0.1 时限"]);
  });

  test("has a form's choices and ticks read into their sentences", async () => {
    const texts = [at("本项目______外地企业。", 80, 118), at("允许", 100, 218), at("不允许", 160, 218)];
    const annotations: PdfPage["annotations"] = [
      { kind: "choice", text: "b", x: 128, y: 100, width: 48 },
      { kind: "unticked", text: "", x: 80, y: 200, width: 18 },
      { kind: "ticked", text: "", x: 136, y: 200, width: 22 },
    ];
    expect(await pdf({ texts, annotations })).toEqual(["本项目不接受外地企业。", "□允许☑不允许"]);
  });

  test("loses what an annotation strikes out or covers", async () => {
    const annotations: PdfPage["annotations"] = [
      { kind: "strikeOut", text: "", x: 112, y: 100, width: 32 },
      { kind: "whiteOut", text: "", x: 112, y: 200, width: 32 },
      { kind: "typedOn", text: "本县", x: 112, y: 200, width: 32 },
    ];
    const texts = [at("须在境内本县注册。", 80, 118), at("须在境内纳税。", 80, 218)];
    expect(await pdf({ texts, annotations })).toEqual(["须在本县注册。", "须在本县纳税。"]);
  });

  test("has its tick boxes read, in Wingdings or drawn", async () => {
    const texts = [
      at("¨", 80, 100, { wingdings: true }),
      at("允许", 95),
      at("þ", 127, 100, { wingdings: true }),
      at("不允许", 142),
      at("接受", 95, 200),
      at("不接受", 143, 200),
    ];
    const after = "80 641 12 12 re S 128 641 12 12 re S 130 647 m 133 643 l 139 652 l S";
    expect(await pdf({ texts, after })).toEqual(["□允许☑不允许", "□接受☑不接受"]);
  });

  test("loses text that is clipped away, off the page, clear, or in a layer that is switched off", async () => {
    const texts = [
      at("须在本县注册。", 80),
      at("不限地域。", 80, 200, { before: "0 0 10 10 re W n" }),
      at("不限规模。", 700, 300),
      at("不限行业。", 80, 400, { before: "/OC /Off BDC" }),
    ];
    const file = makePdfFromPages([
      { texts, after: "EMC" },
      { texts: [at("不限所有制。", 80)], invisible: true },
    ]);
    expect(await wholly(file)).toEqual(["须在本县注册。"]);
  });

  test("keeps a running head that lays down a rule, once", async () => {
    const page = { texts: [at("仅限本县企业申报", 80, 50), ...typeset([CLAUSE])[0]] };
    expect(await wholly(makePdfFromPages([page, page]))).toEqual([CLAUSE, CLAUSE, "仅限本县企业申报"]);
  });

  test("keeps a line that runs aslant in ordinary type", async () => {
    expect(await pdf({ texts: [...typeset([CLAUSE])[0], at("仅限本县企业", 100, 400, { degrees: 20 })] })).toEqual([
      CLAUSE,
      "仅限本县企业",
    ]);
  });
});

test.each([
  ["left", "0 -1 1 0 0 297"],
  ["right", "0 1 -1 0 210 0"],
  ["upside down", "-1 0 0 -1 210 297"],
])("an OFD page is read when it is turned %s", async (way, matrix) => {
  const texts = typeset([CLAUSE, CLAUSE], { ...PDF_TYPE, size: way === "upside down" ? 16 : 24 })[0].map((text) =>
    ofdText(text),
  );
  expect(await wholly(makeOfdFromPages([`<ofd:PageBlock CTM="${matrix}">${texts.join("")}</ofd:PageBlock>`]))).toEqual([
    CLAUSE,
    CLAUSE,
  ]);
});

test.each([
  [
    "PDF",
    "annex.docx",
    (bytes: Uint8Array) => makePdfFromPages([{ texts: [at("见附件。", 80)] }], { attached: { "annex.docx": bytes } }),
  ],
  ["OFD", "申报条件", (bytes: Uint8Array) => makeOfdFromPages([ofdText(at("见附件。", 80))], undefined, bytes)],
])("a file attached to a %s is read after it, or named", async (_, name, make) => {
  expect(await read(make(makeDocx([CLAUSE])))).toMatchObject({
    blocks: [{ text: "见附件。" }, { text: CLAUSE, annex: name }],
    gaps: [],
  });
  expect((await read(make(Buffer.from("Rar!\x1a")))).gaps).toEqual([{ key: "gap.annexUnread", params: { name } }]);
});
