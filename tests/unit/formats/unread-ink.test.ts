import type { SKRSContext2D } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { readDocument } from "#formats/read/index.ts";
import { makeDocxFromXml, para, picture } from "../../support/files/docx.ts";
import { makeOfdFromPages, ofdShape, ofdText } from "../../support/files/ofd.ts";
import { makePdfFromPages, typeset } from "../../support/files/pdf.ts";
import { makePicture, makePrintedPdf, outlinesOf } from "../../support/files/print.ts";
import { read } from "./reading.ts";

const FIRST = "本办法适用于全县制造业企业。";
const CLAUSE = "申报企业须在本县注册并纳税。";

/** Each block's text, after a star where it was recognised, and then the key of each gap. */
async function seen(file: Uint8Array) {
  const { blocks, gaps } = await read(file);
  return [...blocks.map(({ text, ocr }) => (ocr ? "*" : "") + text.replaceAll(" ", "")), ...gaps.map(({ key }) => key)];
}

describe("among stored text", () => {
  const strip = (text: string, blur = 0) =>
    makePicture(16 * text.length, 20, (context) => {
      context.filter = `blur(${blur}px)`;
      context.fillText(text, 0, 16);
    });

  test("outlines and strips of picture are recognised in their places in a PDF", async () => {
    const file = await makePrintedPdf((write, pdf) => {
      write(FIRST, 80, 100);
      pdf.path(outlinesOf(CLAUSE, 80, 200)).fill();
      pdf.image(strip(CLAUSE).jpeg, 80, 284, { height: 20 });
      write("本项目", 80, 400);
      pdf.path(outlinesOf("不", 128, 400)).fill();
      write("接受外地企业。", 144, 400);
    });
    expect(await seen(file)).toEqual([FIRST, `*${CLAUSE}`, `*${CLAUSE}`, "*本项目不接受外地企业。"]);
  });

  test("and in an OFD", async () => {
    const objects = [
      ofdText({ text: FIRST, x: 80, y: 100 }),
      ofdShape(outlinesOf(CLAUSE, 80, 200).replaceAll("Z", "C")),
      '<ofd:ImageObject ResourceID="9" Boundary="28 100 79 7"/>',
    ];
    expect(await seen(makeOfdFromPages([objects.join("")], strip(CLAUSE).jpeg))).toEqual([
      FIRST,
      `*${CLAUSE}`,
      `*${CLAUSE}`,
    ]);
  });

  test("a strip that cannot be read is a gap", async () => {
    const file = await makePrintedPdf((write, pdf) => {
      write(FIRST, 80, 100);
      pdf.image(strip(CLAUSE, 2).jpeg, 80, 284, { height: 20 });
    });
    expect(await seen(file)).toEqual([FIRST, "gap.pagesUnsure"]);
  });

  test("a seal, a signature, a rule and a chart are no gap", async () => {
    const file = await makePrintedPdf((write, pdf) => {
      write(FIRST, 80, 100);
      write("签字：", 80, 200);
      pdf.path("M130 200 C140 170 150 215 160 190 C170 170 175 215 185 195 C195 180 200 210 215 188").stroke();
      pdf.rect(80, 120, 430, 2).fill("red").circle(400, 200, 56).lineWidth(3).stroke("red");
      for (let bar = 0; bar < 12; bar++)
        pdf
          .rect(80 + 30 * bar, 500 - 9 * bar, 20, 9 * bar + 9)
          .circle(90 + 30 * bar, 380, 3)
          .fill("blue");
    });
    expect(await seen(file)).toEqual([FIRST, "签字："]);
  });
});

describe("a font", () => {
  const withOdd = (before: string, odd: string, after: string, map?: (character: string) => string) =>
    makePrintedPdf((write, pdf) => {
      write(FIRST, 80, 100);
      write(before, 80, 200);
      write(odd, 80 + 16 * before.length, 200, true);
      write(after, 80 + 16 * before.length + pdf.widthOfString(odd), 200);
    }, map);
  const shifted = (by: number) => (character: string) => String.fromCharCode(character.charCodeAt(0) + by);

  test.each([
    ["has no map", ["", CLAUSE, ""], undefined],
    ["maps to private codes", ["注册资本须达到", "5000", "万元。"], shifted(0xe000)],
    ["maps everything to a space", ["", CLAUSE, ""], () => " "],
  ] as const)("that %s is recognised", async (_, [before, odd, after], map) => {
    expect(await seen(await withOdd(before, odd, after, map))).toEqual([FIRST, `*${before}${odd}${after}`]);
  });

  test.each([
    [
      "Founder's letters",
      ["须采用", "DELL", "品牌。"],
      (letter: string) => ({ D: "犇", E: "犈", L: "犔" })[letter] ?? letter,
    ],
    [
      "a radical with each character",
      ["投标", "人", "须在本市。"],
      (character: string) => (character === "人" ? "⼈人" : character),
    ],
  ] as const)("that stores %s is read without recognition", async (_, [before, odd, after], map) => {
    expect(await seen(await withOdd(before, odd, after, map))).toEqual([FIRST, before + odd + after]);
  });

  test("that can be neither decoded nor drawn is a gap", async () => {
    const file = makeOfdFromPages([ofdText({ text: "注册资本须达到\ue035\ue030万元。", x: 80, y: 100 })]);
    expect(await seen(file)).toEqual(["*注册资本须达到\ufffd万元。", "gap.pagesUnsure", "gap.lostCharacters"]);
  });
});

describe("a scan", () => {
  const scanOf = (lines: { text: string; x: number; y: number }[]) =>
    makePicture(595, 842, (context) => {
      for (const { text, x, y } of lines) context.fillText(text, x, y);
    });
  const [two] = typeset([FIRST, CLAUSE]);

  test.each([
    ["a scrap of hidden text", { texts: two.slice(0, 1), invisible: true }],
    ["a watermark", { texts: [{ text: "征求意见稿", x: 80, y: 140, size: 70, before: "/Clear gs" }] }],
  ])("is recognised under %s", async (_, page) => {
    expect(await seen(makePdfFromPages([{ ...page, picture: scanOf(two) }]))).toEqual([`*${FIRST}`, `*${CLAUSE}`]);
  });

  test("has the line recognised that its scanner's text lacks, and only that", async () => {
    const [lines] = typeset([...Array(6).fill(FIRST), CLAUSE]);
    const texts = lines.slice(0, 6).map((line) => ({ ...line, text: line.text.replace("县", "市") }));
    expect(await seen(makePdfFromPages([{ texts, invisible: true, picture: scanOf(lines) }]))).toEqual([
      ...texts.map(({ text }) => `*${text}`),
      `*${CLAUSE}`,
    ]);
  });

  test("at 150 dpi keeps its percent signs, and its 96s", async () => {
    const texts = [
      "价格分权重为10%，技术分占45.5%。",
      "保证金为预算金额的2%，履约保证金为15%。",
      "资金7096万元，税率96%。",
    ];
    const { jpeg } = makePicture(595, 400, (context) => {
      context.font = "12px Song";
      context.filter = "blur(0.5px)";
      for (const [index, text] of texts.entries()) context.fillText(text, 70, 60 + 30 * index);
    });
    expect((await seen(jpeg)).join().match(/\d[\d.]*%?\d*/g)).toEqual(texts.join().match(/\d[\d.]*%?\d*/g));
  });
});

describe("a short clause in a coloured picture", () => {
  const poster = (ground: string, ink: string, more?: (context: SKRSContext2D) => void) =>
    makeDocxFromXml(
      para(FIRST) + picture("a", 420, 210),
      {},
      {
        a: makePicture(420, 210, (context) => {
          context.fillStyle = "#3070d0";
          for (const bar of [1, 2, 3]) context.fillRect(80 * bar, 200 - 25 * bar, 50, 25 * bar);
          context.fillStyle = ground;
          context.fillRect(20, 20, 380, 40);
          more?.(context);
          context.fillStyle = ink;
          context.fillText(CLAUSE, 60, 46);
        }).jpeg,
      },
    );

  test("is read in small print", async () => {
    const note = (context: SKRSContext2D) => {
      context.save();
      Object.assign(context, { font: "7.5px Song", fillStyle: "black" });
      context.fillText("不接受外地企业投标", 60, 90);
      context.restore();
    };
    expect(await seen(poster("#ffe060", "black", note))).toContain("*不接受外地企业投标");
  });

  test.each([
    ["black on yellow", "#ffe060", "black"],
    ["white on blue", "#1850a0", "white"],
    ["orange on white", "white", "#ffa020"],
  ])("is read in %s", async (_, ground, ink) => {
    expect(await seen(poster(ground, ink))).toEqual([FIRST, `*${CLAUSE}`]);
  });

  test("is read in white on a photograph", async () => {
    const foliage = (context: SKRSContext2D) => {
      for (let leaf = 0; leaf < 6000; leaf++) {
        context.fillStyle = `hsl(${(leaf * 37) % 160}, 60%, ${12 + ((leaf * 53) % 31)}%)`;
        context.fillRect((leaf * 97) % 421, (leaf * 59) % 211, 7, 5);
      }
    };
    expect(await seen(poster("green", "white", foliage))).toEqual([FIRST, `*${CLAUSE}`]);
  });

  test("is a gap when it cannot be read", async () => {
    const blur = (context: SKRSContext2D) => {
      context.filter = "blur(1.2px)";
    };
    expect(await seen(poster("#ffe060", "black", blur))).toEqual([FIRST, "gap.picturesUnread"]);
  });

  test("is not recognised again in another file", async () => {
    const file = poster("#ffe060", "black");
    const [first, second] = [new Map<string, string>(), new Map<string, string>()];
    await readDocument(file, { pictures: { known: new Map(), met: first } });
    const known = new Map([...first].map(([hash, text]) => [hash, text.replace("本县", "本省")]));
    const { blocks } = await readDocument(file, { pictures: { known, met: second } });
    expect(blocks[1].text).toBe(CLAUSE.replace("本县", "本省"));
    expect(second).toEqual(known);
  });
});
