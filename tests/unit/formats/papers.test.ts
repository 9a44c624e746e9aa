import { describe, expect, it } from "vitest";
import { plainText } from "#contract/common/structured-text.ts";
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

  it("starts no line with a closing mark, ends none with an opening one, and keeps a number whole", () => {
    const lines = [...breakLines("一二三四，五六《七八》九12.5%", ({ length }) => length, 4)];
    expect(lines.map(({ text }) => text)).toEqual(["一二三", "四，五六", "《七八》", "九", "12.5%"]);
  });
});
