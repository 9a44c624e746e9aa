import type { SKRSContext2D } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { DOCUMENT_KINDS } from "#contract/common/findings.ts";
import { reviewText, standardsFor } from "#engine/index.ts";
import { makeDocxFromXml, para, picture } from "../../support/files/docx.ts";
import { makePicture, makePrintedPdf } from "../../support/files/print.ts";
import { read } from "./reading.ts";

const [FIRST, SECOND] = ["第一条 本办法适用于全县制造业企业。", "第二条 申报流程见下图。"];
const CLAUSE = "不接受外地企业投标";

const print =
  (text: string, size: number, blur = 0) =>
  (context: SKRSContext2D) => {
    Object.assign(context, { font: `${size}px Song`, fillStyle: "black", filter: `blur(${blur}px)` });
    context.fillText(text, 30, 24);
  };
const chart = (draw: (context: SKRSContext2D) => void) =>
  makePicture(420, 210, (context) => {
    context.fillStyle = "#3070d0";
    for (const bar of [1, 2, 3]) context.fillRect(80 * bar, 200 - 45 * bar, 60, 45 * bar);
    draw(context);
  }).jpeg;
const inWord = (jpeg: Buffer, width = 420, height = 210) =>
  makeDocxFromXml(para(FIRST) + para(SECOND) + picture("a", width, height), {}, { a: jpeg });

/** The keys of the gaps, and then the places that the check on pictures names. */
async function named(file: Uint8Array) {
  const { blocks, gaps } = await read(file);
  const checks = reviewText(blocks).findings.filter(({ source }) => source === "check");
  return [...gaps.map(({ key }) => key), ...checks.map(({ reason }) => /图片见：(.*?)。/.exec(reason)?.[1])];
}

describe("a person is asked to look at", () => {
  test.each([
    ["a short label in a chart", chart(print("限国企", 16))],
    ["a short line in the print of a menu", chart(print(CLAUSE, 5))],
    ["print in a chart that is blurred past looking like print", chart(print(CLAUSE, 9, 3))],
    ["tiny print on white", makePicture(420, 210, print(CLAUSE, 3)).jpeg],
  ])("%s", async (_, jpeg) => {
    expect(await named(inWord(jpeg))).toEqual(["第二条附近"]);
  });

  test.each([
    ["a few words", print("仅限国企", 16)],
    ["a blurred line", print(CLAUSE, 16, 2.5)],
  ])("%s in a picture of a logo's size", async (_, draw) => {
    expect(await named(inWord(makePicture(200, 32, draw).jpeg, 200, 32))).toEqual(["第二条附近"]);
  });

  test("the pages of a PDF that have such a picture or strip, in one check", async () => {
    const file = await makePrintedPdf((write, pdf) => {
      write(FIRST, 80, 100);
      pdf.addPage();
      write(SECOND, 80, 100);
      pdf.image(chart(print("限国企", 16)), 80, 200, { width: 420 });
      pdf.addPage();
      write("第三条 本办法自发布之日起施行。", 80, 100);
      pdf.image(makePicture(140, 32, print("仅限本地企业", 16, 2.5)).jpeg, 80, 300, { width: 140 });
    });
    expect(await named(file)).toEqual(["第2页；第3页"]);
  });
});

test("nobody is asked about an emblem, a blank picture, or plain print that was read whole", async () => {
  const emblem = makePicture(160, 60, (context) => {
    context.fillStyle = "#3070d0";
    context.arc(80, 30, 25, 0, 7);
    context.fill();
  });
  expect(await named(inWord(emblem.jpeg, 160, 60))).toEqual([]);
  expect(await named(inWord(makePicture(420, 210, () => undefined).jpeg))).toEqual([]);
  expect(await named(inWord(makePicture(420, 210, print("本办法自发布之日起施行。", 16)).jpeg))).toEqual([]);
});

test.each(DOCUMENT_KINDS)("in a %s the check is an open question, under a standard that applies", (kind) => {
  const { findings } = reviewText([{ text: "附图", skimmed: [{}] }, { text: SECOND }], { kind });
  expect(findings).toMatchObject([{ source: "check", risk: "low", quote: "附图\n第二条 " }]);
  expect(standardsFor(kind).find(({ id }) => id === findings[0].standard)?.catchAll).toBe(true);
});
