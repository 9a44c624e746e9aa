import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { relevantText } from "#api/review/letters/relevant-text.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { inTitleMarks, nestTitleMarks } from "#contract/common/title-marks.ts";
import { readDocument } from "#formats/read/index.ts";
import { breakLines } from "#formats/write/line-breaks.ts";
import { paperFile } from "#formats/write/paper-file.ts";

describe("a paper", () => {
  it.each(["docx", "pdf"])("loses no word of a table that runs over pages, as %s", async (format) => {
    const sentences = Array.from({ length: 120 }, (_, index) => `第${index}句说明了审查中发现的情况。`);
    const parts = [
      { type: "letterhead", issuer: "测试市市场监督管理局", number: "测函〔2026〕1号" },
      { type: "table", widths: [1], rows: [[sentences.join("")]] },
      { type: "signature", issuer: "测试局", date: "2026-03-09" },
    ];
    const { name, content } = await paperFile({ title: "甲/乙", author: "测试局", parts }, format);
    const text = plainText((await readDocument(content)).blocks).replace(/\s|—\s*\d\s*—/g, "");
    expect(name).toBe(`甲_乙.${format}`);
    for (const words of ["测函〔2026〕1号", sentences.join(""), "2026年3月9日"]) expect(text).toContain(words);
  });

  it("has 28 characters to a line and no number on its first page in the letter format alone", async () => {
    const parts = [
      { type: "letterhead", issuer: "测试局", number: "测函〔2026〕1号" },
      { type: "flush", text: "文".repeat(28 * 25) },
    ];
    async function pagesOf(format) {
      const { content } = await paperFile({ title: "函", author: "测试局", format, parts }, "pdf");
      const { getDocument } = await import("pdfjs-dist/legacy/build/pdf.mjs");
      const pdf = await getDocument({ data: new Uint8Array(content) }).promise;
      const linesOf = async (page) =>
        (await (await pdf.getPage(page)).getTextContent()).items.map(({ str }) => str.replace(/\s/g, ""));
      return [await linesOf(1), await linesOf(2)];
    }
    const [first, second] = await pagesOf("letter");
    expect(first).toContain("文".repeat(28));
    expect([first.join("").includes("—1—"), second.join("").includes("—2—")]).toEqual([false, true]);
    const [asStoredEarlier] = await pagesOf(undefined);
    expect(asStoredEarlier).toContain("文".repeat(27));
    expect(asStoredEarlier.join("")).toContain("—1—");

    const word = unzipSync((await paperFile({ title: "函", author: "", format: "letter", parts }, "docx")).content);
    expect(strFromU8(word["word/document.xml"])).toContain("<w:titlePg/>");
    const feet = Object.keys(word).filter((name) => /^word\/footer/.test(name));
    expect(feet.filter((name) => strFromU8(word[name]).includes("thinThickSmallGap"))).toHaveLength(1);
  });

  it("gives a title inside a title single marks", () => {
    expect(inTitleMarks("关于印发《甲办法》和《乙办法》的通知")).toBe("《关于印发〈甲办法〉和〈乙办法〉的通知》");
    expect(inTitleMarks("《关于《甲》的通知》")).toBe("《关于〈甲〉的通知》");
    expect(nestTitleMarks("《甲》、《乙《丙》》，《残《丁》")).toBe("《甲》、《乙〈丙〉》，《残《丁》");
  });

  it("quotes only the relevant paragraph of a long article, and an item with its lead", () => {
    const other = "其他事项另行规定".repeat(12);
    const article = [`${other}。`, "不得有下列行为：", "（一）收取费用；", "（二）指定品牌或者供应商；"].join("\n");
    expect(relevantText(article, "指定品牌")).toBe("不得有下列行为：……（二）指定品牌或者供应商；");
    expect(relevantText(`${other}。\n保证金不得超过预算。`, "保证金超过上限")).toBe("保证金不得超过预算。");
  });

  it("starts no line with a closing mark, ends none with an opening one, and keeps a number whole", () => {
    const lines = [...breakLines("一二三四，五六《七八》九12.5%", ({ length }) => length, 4)];
    expect(lines.map(({ text }) => text)).toEqual(["一二三", "四，五六", "《七八》", "九", "12.5%"]);
  });
});
