import type { SKRSContext2D } from "@napi-rs/canvas";
import UTIF from "utif2";
import { describe, expect, test, vi } from "vitest";
import type { Block } from "#contract/common/structured-text.ts";
import { makeDocxFromXml, para, picture } from "../../support/files/docx.ts";
import { makeOfdFromPages, OFD_PAGE_PICTURE } from "../../support/files/ofd.ts";
import { makePdfFromPages, typeset } from "../../support/files/pdf.ts";
import { makeScan, PRINTED_TEXT } from "../../support/files/scan.ts";
import { read, refusalOf } from "./reading.ts";

vi.mock("#contract/common/files/limits.ts", async (original) => ({ ...(await original<object>()), MAX_OCR_PAGES: 2 }));

const unspaced = (text: string) => text.replaceAll(" ", "");
const recognised = (blocks: Block[]) => blocks.filter(({ ocr }) => ocr).map(({ text }) => unspaced(text));
const PRINT = PRINTED_TEXT.map(unspaced);
const typed = { texts: typeset(["附件另发。"])[0] };

describe("a picture of a page", () => {
  const seal = (context: SKRSContext2D) => {
    context.strokeStyle = "#e03038";
    context.lineWidth = 7;
    context.arc(600, 290, 115, 0, 2 * Math.PI);
    context.stroke();
  };

  test.each([
    ["askew", { degrees: 2.5 }],
    ["on its side", { degrees: 90 }],
    ["upside down", { degrees: 180 }],
    ["under a red seal", { draw: seal }],
  ])("is read %s", async (_, options) => {
    const { format, blocks, gaps } = await read((await makeScan(options)).jpeg);
    expect({ format, texts: recognised(blocks), gaps }).toEqual({ format: "image", texts: PRINT, gaps: [] });
  });

  test("is read from TIFF", async () => {
    const { canvas, width, height } = await makeScan();
    const { blocks } = await read(new Uint8Array(UTIF.encodeImage(canvas.data(), width, height)));
    expect(recognised(blocks)).toEqual(PRINT);
  });

  test("is refused when it is blank, illegible or cut short", async () => {
    expect(await refusalOf((await makeScan({ blank: true })).jpeg)).toBe("file.empty");
    expect(await refusalOf((await makeScan({ blur: 4 })).jpeg)).toBe("file.illegible");
    expect(await refusalOf((await makeScan()).jpeg.subarray(0, 20_000))).toBe("file.damaged");
  });

  test("is read where part of it is pale", async () => {
    const { canvas } = await makeScan();
    const draw = (context: SKRSContext2D) => {
      context.globalAlpha = 0.4;
      context.drawImage(canvas, 0, 400);
    };
    expect(recognised((await read((await makeScan({ draw })).jpeg)).blocks).join("")).toContain(
      PRINT.join("") + PRINT[0].slice(0, 20),
    );
  });

  test("is a gap when part of it makes no sense", async () => {
    const blurred = await makeScan({ blur: 3 });
    const { jpeg } = await makeScan({ draw: (context) => context.drawImage(blurred.canvas, 0, 400) });
    const { blocks, gaps } = await read(jpeg);
    expect(recognised(blocks).slice(0, 2)).toEqual(PRINT);
    expect(gaps).toEqual([{ key: "gap.pagesUnsure", params: { pages: "1" } }]);
  });
});

describe("scanned pages", () => {
  test("are recognised among typed ones up to the limit, and a blank one is no gap", async () => {
    const [scan, blank] = [{ picture: await makeScan() }, { picture: await makeScan({ blank: true }) }];
    const { blocks, gaps } = await read(makePdfFromPages([scan, blank, typed, scan, scan]));
    expect(recognised(blocks)).toEqual(PRINT);
    expect(blocks.slice(2)).toEqual([{ text: "附件另发。", page: 3 }]);
    expect(gaps).toEqual([{ key: "gap.pagesPastLimit", params: { pages: "4–5", limit: 2 } }]);
  });

  test("are recognised under a line of typed text, or a garbled text layer", async () => {
    const picture = await makeScan();
    const stamped = { picture, texts: [{ text: "本文件由示例市公共资源交易平台提供下载", x: 80, y: 600 }] };
    const garbled = {
      picture,
      garbled: true,
      texts: typeset(PRINTED_TEXT)[0].map((text) => ({ ...text, y: text.y + 400 })),
      invisible: true,
    };
    const { blocks } = await read(makePdfFromPages([stamped, garbled]));
    expect(blocks.map(({ text }) => unspaced(text))).toEqual([...PRINT, stamped.texts[0].text, ...PRINT]);
  });

  test("keep the scanner's own text, marked as recognised", async () => {
    const { blocks } = await read(
      makePdfFromPages([{ ...typed, invisible: true, picture: await makeScan({ blank: true }) }]),
    );
    expect(blocks).toEqual([{ text: "附件另发。", page: 1, ocr: true }]);
  });

  test("are recognised in an OFD, and named when their picture cannot be decoded", async () => {
    const { jpeg } = await makeScan();
    const { blocks, gaps } = await read(
      makeOfdFromPages([OFD_PAGE_PICTURE, OFD_PAGE_PICTURE.replace('"9"', '"8"')], jpeg),
    );
    expect(recognised(blocks)).toEqual(PRINT);
    expect(gaps).toEqual([{ key: "gap.pagesUnread", params: { pages: "2" } }]);
  });
});

describe("a large picture in a Word file", () => {
  const around = (image: Uint8Array) =>
    read(makeDocxFromXml(para("前") + picture("a", 420, 594) + para("后"), {}, { a: image }));

  test("gives its text in its place", async () => {
    const { blocks, gaps } = await around((await makeScan()).jpeg);
    expect(blocks.map(({ text }) => unspaced(text))).toEqual(["前", ...PRINT, "后"]);
    expect({ recognised: recognised(blocks), gaps }).toEqual({ recognised: PRINT, gaps: [] });
  });

  test("is a gap when it is illegible print, but not when it is a chart", async () => {
    const bars = (context: SKRSContext2D) => {
      context.fillStyle = "#3070d0";
      for (const bar of [1, 2, 3]) context.fillRect(250 * bar, 300, 150, 50 * bar);
    };
    expect((await around((await makeScan({ blur: 4 })).jpeg)).gaps).toEqual([
      { key: "gap.picturesUnread", params: { pictures: "1" } },
    ]);
    expect((await around((await makeScan({ blank: true, draw: bars })).jpeg)).gaps).toEqual([]);
  });
});
