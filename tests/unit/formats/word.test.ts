import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { writeNumber } from "#formats/read/word/number-formats.ts";
import { listLevel, makeDocx, makeDocxFromXml, numbered, para, picture, run } from "../../support/files/docx.ts";
import { makeRulesDocx } from "../../support/files/rules.ts";
import { savedFile } from "../../support/files/saved.ts";
import { encode, placed, read, textsOf } from "./reading.ts";

const RULES = [
  "示例市产业扶持办法",
  "第一条 申请企业应当依法登记。",
  "（一）信用良好；",
  "（二）制度健全。",
  "第二条 材料见办事指南。",
  "指南另行发布。",
  "（一）按年申报。",
  "0.0.0 评分标准",
  "0.0.2 备注",
  "0.1.0 商务",
  "0.1.1 资质",
  "0.1.2 原件备查",
  "1.0.0 本地业绩",
  "1.0.1 五分",
  "2.2.2 附合同",
  "特此通知。",
  "框内提示",
];

describe("one document in each of Word's formats", () => {
  const flat = Object.entries(unzipSync(makeRulesDocx())).map(
    ([name, xml]) => `<pkg:part pkg:name="/${name}"><pkg:xmlData>${strFromU8(xml)}</pkg:xmlData></pkg:part>`,
  );

  test.each([
    ["docx", makeRulesDocx()],
    ["doc", savedFile("rules.doc")],
    ["word-xml", `<?xml version="1.0"?><pkg:package xmlns:pkg="p">${flat.join("")}</pkg:package>`],
  ])("%s gives numbers, cells, notes and boxes, and no deletion, comment or field code", async (format, file) => {
    const reading = await read(file);
    expect(reading).toMatchObject({ format, gaps: [] });
    expect(placed(reading.blocks)).toEqual(RULES);
    expect(reading.blocks.filter(({ heading }) => heading)).toEqual([{ text: RULES[0], heading: true }]);
  });

  test("rtf gives the same, less the text box that LibreOffice did not save", async () => {
    const { format, blocks } = await read(savedFile("rules.rtf"));
    expect(format).toBe("rtf");
    expect(placed(blocks).map((text) => text.replace("） ", "）"))).toEqual(RULES.slice(0, -1));
  });
});

describe("automatic numbers", () => {
  const instance = (id: number, more = "") => `<w:num w:numId="${id}"><w:abstractNumId w:val="0"/>${more}</w:num>`;
  const list = (levels: string, instances = instance(1)) =>
    `<w:abstractNum w:abstractNumId="0">${levels}</w:abstractNum>${instances}`;
  const texts = (body: string[], numbering: string, styles = "") =>
    textsOf(makeDocxFromXml(body.join(""), { numbering, styles }));

  test.each([
    [10, "chineseCounting", "十"],
    [21, "chineseCounting", "二十一"],
    [105, "chineseCountingThousand", "一百零五"],
    [110, "japaneseCounting", "一百一十"],
    [12, "chineseLegalSimplified", "壹拾贰"],
    [3, "ideographTraditional", "丙"],
    [3, "decimalEnclosedCircleChinese", "③"],
    [49, "upperRoman", "XLIX"],
    [28, "lowerLetter", "bb"],
    [7, "unheardOf", "7"],
  ])("%i in %s is %s", (value, format, written) => {
    expect(writeNumber(value, format)).toBe(written);
  });

  test("articles can run on through the chapters", async () => {
    const levels =
      listLevel(0, "chineseCounting", "第%1章") +
      listLevel(1, "chineseCounting", "第%2条", '<w:lvlRestart w:val="0"/>');
    const body = [numbered("甲", 1), numbered("乙", 1, 1), numbered("丙", 1), numbered("丁", 1, 1)];
    expect(await texts(body, list(levels))).toEqual(["第一章 甲", "第一条 乙", "第二章 丙", "第二条 丁"]);
  });

  test("a second list counts on unless it restarts, and may change the format", async () => {
    const restart = `<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/>${listLevel(0, "upperLetter", "%1)")}</w:lvlOverride>`;
    const numbering = list(listLevel(0, "decimal", "%1."), instance(1) + instance(2) + instance(3, restart));
    const body = [numbered("甲", 1), numbered("乙", 2), numbered("丙", 3), numbered("丁", 3)];
    expect(await texts(body, numbering)).toEqual(["1. 甲", "2. 乙", "A) 丙", "B) 丁"]);
  });

  test("a style brings its level, and a paragraph can opt out", async () => {
    const levels =
      listLevel(0, "chineseCounting", "%1、") + listLevel(1, "decimal", "%1.%2", '<w:pStyle w:val="base"/><w:isLgl/>');
    const styles = `<w:style w:styleId="base"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
      <w:style w:styleId="item"><w:basedOn w:val="base"/></w:style>`;
    const style = '<w:pStyle w:val="item"/>';
    const body = [numbered("甲", 1), para("乙", style), para("丙", `${style}<w:numPr><w:numId w:val="0"/></w:numPr>`)];
    expect(await texts(body, list(levels), styles)).toEqual(["一、 甲", "1.1 乙", "丙"]);
  });

  test("a deleted paragraph takes no number", async () => {
    const deleted = `<w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr><w:rPr><w:del/></w:rPr></w:pPr><w:del>${run("乙")}</w:del></w:p>`;
    expect(await texts([numbered("甲", 1), deleted, numbered("丙", 1)], list(listLevel(0, "decimal", "%1.")))).toEqual([
      "1. 甲",
      "2. 丙",
    ]);
  });

  test("Word 2003 XML has them too", async () => {
    const xml = `<?xml version="1.0"?><?mso-application progid="Word.Document"?><w:wordDocument xmlns:w="w"><w:lists>
      <w:listDef w:listDefId="0"><w:lvl w:ilvl="0"><w:start w:val="5"/><w:nfc w:val="39"/><w:lvlText w:val="第%1条"/></w:lvl></w:listDef>
      <w:list w:ilfo="1"><w:ilst w:val="0"/></w:list></w:lists><w:body><wx:sect><w:p><w:pPr><w:listPr><w:ilfo w:val="1"/></w:listPr></w:pPr>
      <aml:annotation w:type="Word.Comment"><aml:content>${para("批注")}</aml:content></aml:annotation>
      <aml:annotation w:type="Word.Insertion"><aml:content>${run("新增")}</aml:content></aml:annotation></w:p></wx:sect></w:body></w:wordDocument>`;
    expect(await textsOf(xml)).toEqual(["第五条 新增"]);
  });
});

describe(".docx", () => {
  const box = `<w:txbxContent>${para("框")}</w:txbxContent>`;

  test.each([
    [
      "a text box saved twice",
      `<w:p><w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r></w:p>`,
      ["框"],
    ],
    [
      "content controls",
      `<w:sdt><w:sdtContent><w:p><w:sdt><w:sdtContent>${run("内容")}</w:sdtContent></w:sdt></w:p></w:sdtContent></w:sdt>`,
      ["内容"],
    ],
    [
      "moved text",
      `<w:p><w:moveFrom>${run("甲")}</w:moveFrom>${run("乙")}<w:moveTo>${run("甲")}</w:moveTo></w:p>`,
      ["乙甲"],
    ],
    ["a deleted paragraph mark", para("甲", "<w:rPr><w:del/></w:rPr>") + para("乙"), ["甲乙"]],
    ["hidden text", `<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>甲</w:t></w:r>${run("乙")}</w:p>`, ["乙"]],
    [
      "line breaks and tabs",
      "<w:p><w:r><w:t>甲</w:t><w:br/><w:t>乙</w:t><w:tab/><w:t>丙</w:t></w:r></w:p>",
      ["甲", "乙 丙"],
    ],
    [
      "ticked boxes",
      `<w:p><w:r><w:sym w:font="Wingdings 2" w:char="0052"/><w:t>是</w:t><w:sym w:font="Wingdings" w:char="F0A8"/><w:t>否</w:t></w:r></w:p>`,
      ["☑是□否"],
    ],
  ])("reads %s", async (_, body, expected) => {
    expect(await textsOf(makeDocxFromXml(body))).toEqual(expected);
  });

  test("keeps markup in the text as text", async () => {
    expect(await textsOf(makeDocx(["<b>甲</b> & 乙"]))).toEqual(["<b>甲</b> & 乙"]);
  });

  test("reads a web page that an export put inside it", async () => {
    const file = makeDocxFromXml(
      `${para("甲")}<w:altChunk r:id="page"/>`,
      {},
      { page: Buffer.from("<html><p>乙</p></html>") },
    );
    expect(await textsOf(file)).toEqual(["甲", "乙"]);
  });

  test("names the large pictures that it cannot decode, and passes over a seal", async () => {
    const body = para("正文") + picture("a", 120, 120) + picture("a", 400, 500) + picture("missing", 400, 500);
    const { gaps } = await read(makeDocxFromXml(body, {}, { a: Buffer.from("a metafile") }));
    expect(gaps).toEqual([{ key: "gap.picturesUnread", params: { pictures: "1–2" } }]);
  });
});

describe(".rtf", () => {
  const escaped = (text: string) => encode(text, "gb18030").toString("hex").replace(/../g, "\\'$&");
  const rtf = (body: string) =>
    `{\\rtf1\\ansi\\ansicpg936{\\fonttbl{\\f0\\fcharset134 ${escaped("宋体")};}{\\f1\\fcharset0 Arial;}}${body}}`;

  test.each([
    ["GBK escapes split over lines", `\\f0 ${escaped("本地企业").replace(/^.{12}/, "$&\r\n")}\\par`, ["本地企业"]],
    ["GBK under a Western font", `\\f1 ${escaped("本地企业")}\\par \\'93A\\'94`, ["本地企业", "“A”"]],
    ["Unicode escapes without their fallback", `\\uc2\\u26412${escaped("本")}\\uc1\\u-28711?`, ["本这"]],
    ["a text box once", "A{\\shp{\\*\\shpinst{\\sp{\\sn x}{\\sv 1}}{\\shptxt B\\par}}{\\shprslt B}}\\par", ["A", "B"]],
    ["no header or unknown group", "{\\header H}{\\*\\novel N}A\\{B\\}", ["A{B}"]],
  ])("reads %s", async (_, body, expected) => {
    expect(await textsOf(rtf(body))).toEqual(expected);
  });
});
