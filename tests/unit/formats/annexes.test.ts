import CFB from "cfb";
import { expect, test } from "vitest";
import { counted, makeCompoundFile, packaged } from "../../support/files/compound-file.ts";
import { makeDocx, makeDocxFromXml, object, para, run, withParts } from "../../support/files/docx.ts";
import { makePdf } from "../../support/files/pdf.ts";
import { savedFile } from "../../support/files/saved.ts";
import { makeXlsx } from "../../support/files/xlsx.ts";
import { encode, read } from "./reading.ts";

const CLAUSE = "申报企业须在本县注册并纳税。";
const ANNEX = makeDocx([CLAUSE]);
const holding = (name: string, file: Uint8Array) =>
  makeDocxFromXml(`<w:p>${run("见附件")}${object(name)}</w:p>${para("结尾")}`, {}, { [name]: file });
const packagedText = packaged(encode("条件.txt", "gb18030"), Buffer.from(CLAUSE));

test.each([
  ["a Word file", holding("条件.docx", ANNEX), { annex: "条件.docx" }],
  [
    "a workbook",
    holding("Microsoft_Excel____.xlsx", makeXlsx([{ name: "Sheet1", rows: [[CLAUSE]] }])),
    { annex: "嵌入对象" },
  ],
  [
    "a packaged file",
    holding("oleObject1.bin", makeCompoundFile({ "\x01Ole10Native": counted(packagedText) })),
    { annex: "条件.txt" },
  ],
  [
    "a PDF",
    holding("oleObject1.bin", makeCompoundFile({ CONTENTS: makePdf([CLAUSE]) })),
    { annex: "嵌入对象", page: 1 },
  ],
])("%s in a .docx is read after the body, under its name", async (_, file, place) => {
  const { blocks, gaps } = await read(file);
  expect(gaps).toEqual([]);
  expect(blocks).toEqual([{ text: "见附件" }, { text: "结尾" }, { text: CLAUSE, ...place }]);
});

test("an annex inside an annex has both names, and one too deep is a gap", async () => {
  const twice = holding("甲.docx", holding("乙.docx", ANNEX));
  expect((await read(twice)).blocks.at(-1)).toEqual({ text: CLAUSE, annex: "甲.docx / 乙.docx" });
  expect((await read(holding("丙.docx", holding("丁.docx", twice)))).gaps).toEqual([
    { key: "gap.annexPartlyRead", params: { name: "丙.docx" } },
  ]);
});

test.each([
  ["of an unknown kind", makeCompoundFile({ VisioDocument: Buffer.alloc(9) })],
  ["that is damaged", ANNEX.subarray(0, 300)],
])("an annex %s is a gap, and the body is still read", async (_, file) => {
  const { blocks, gaps } = await read(holding("图纸.bin", file));
  expect([blocks.length, gaps]).toEqual([2, [{ key: "gap.annexUnread", params: { name: "图纸.bin" } }]]);
});

test("a part that no reader asked for is read or named, unless it has no words", async () => {
  const { blocks, gaps } = await read(
    withParts(makeXlsx([{ name: "Sheet1", rows: [["清单"]] }]), {
      "xl/embeddings/a.docx": ANNEX,
      "xl/novel.xml": `<novel><line>${CLAUSE}</line></novel>`,
      "xl/options.xml": "<options>1</options>",
    }),
  );
  expect(blocks.at(-1)).toEqual({ text: CLAUSE, annex: "a.docx" });
  expect(gaps).toEqual([{ key: "gap.annexUnread", params: { name: "novel.xml" } }]);
});

test("an object deleted as a tracked change is not read", async () => {
  const file = makeDocxFromXml(`<w:p>${run("正文")}<w:del>${object("a")}</w:del></w:p>`);
  const related = '<Relationships><Relationship Id="a" Type="x/package" Target="embeddings/a.docx"/></Relationships>';
  const reading = await read(
    withParts(file, { "word/_rels/document.xml.rels": related, "word/embeddings/a.docx": ANNEX }),
  );
  expect(reading).toMatchObject({ blocks: [{ text: "正文" }], gaps: [] });
});

test("an .rtf's object is read in place of its icon", async () => {
  const data = Buffer.concat([
    Buffer.alloc(8),
    counted(Buffer.from("Package\0")),
    Buffer.alloc(8),
    counted(packagedText),
  ]);
  const icon = "{\\result{\\pict\\wmetafile8\\picwgoal9000\\pichgoal9000 00}}";
  const { blocks, gaps } = await read(`{\\rtf1 A{\\object\\objemb{\\*\\objdata ${data.toString("hex")}}${icon}}}`);
  expect([blocks, gaps]).toEqual([[{ text: "A" }, { text: CLAUSE, annex: "条件.txt" }], []]);
});

test.each([
  ["marks.xls", "MBD0001"],
  ["rules.doc", "ObjectPool/_1"],
] as const)("a .doc inside %s is read", async (name, storage) => {
  const container = CFB.read(savedFile(name), { type: "buffer" });
  for (const { name: stream, type, content } of CFB.read(savedFile("rules.doc"), { type: "buffer" }).FileIndex)
    if (type === 2) CFB.utils.cfb_add(container, `${storage}/${stream}`, content);
  const { blocks } = await read(CFB.write(container, { type: "buffer" }));
  expect(blocks.find(({ annex }) => annex)).toMatchObject({ text: "示例市产业扶持办法", annex: "嵌入对象" });
});
