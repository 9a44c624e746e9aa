import { describe, expect, test } from "vitest";
import { field, inFont, makeDocxFromXml, numbered, run, styled } from "../../support/files/docx.ts";
import { ANNEX_CLAUSE, bulletLists, makeMarksDocx } from "../../support/files/marks.ts";
import { MARK_STYLES, makeOpenDocument, span } from "../../support/files/open-document.ts";
import { savedFile } from "../../support/files/saved.ts";
import { placed, read, textsOf } from "./reading.ts";

const inDocx = (xml: string) => makeDocxFromXml(`<w:p>${xml}</w:p>`);
const unicode = (text: string) => text.replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0)}?`);
const rtf = (body: string) =>
  `{\\rtf1{\\fonttbl{\\f0 Arial;}{\\f1\\fcharset2 Wingdings;}{\\f2 Wingdings 2;}}${unicode(body)}}`;

test.each([
  ["docx", makeMarksDocx()],
  ["doc", savedFile("marks.doc")],
])("%s gives choices, boxes, marks, a footer's rule and an annex, and no struck words", async (_, file) => {
  const { blocks, gaps } = await read(file);
  expect(gaps).toEqual([]);
  expect(placed(blocks)).toEqual([
    "本项目不接受外地企业。",
    "□允许☑不允许",
    "☑甲□乙☑丙",
    "不低于500万元",
    "☑选中",
    "□未选",
    "★必备",
    "普通",
    "见附件",
    "注：仅限本市企业。",
    ANNEX_CLAUSE,
  ]);
  expect(blocks.filter(({ annex }) => annex)).toEqual([blocks.at(-1)]);
});

describe(".docx", () => {
  const math = (text: string) => `<m:r><m:t>${text}</m:t></m:r>`;

  test.each([
    ["eq \\o\\ac(□,√)", "☑"],
    ["EQ \\o\\ac(○,11)", "⑪"],
    ['EQ \\* jc2 \\* "Font:宋体" \\* hps10 \\o\\ad(\\s\\up 9(běn),本)', "本"],
    ["EQ \\f(基准价－报价,基准价)", "(基准价－报价)/基准价"],
    ["eq \\o(\\s\\up 6(本地),\\s\\do 2(企业))", "本地企业"],
    ['SYMBOL 254 \\f "Wingdings" \\s 12', "☑"],
    ["MACROBUTTON Toggle ☐", "□"],
    ["PAGE", ""],
  ])("draws the field %s", async (code, shown) => {
    expect(await textsOf(inDocx(field(code) + run("。")))).toEqual([`${shown}。`]);
  });

  test.each([
    [
      "a fraction",
      `<m:oMath><m:f><m:num>${math("基准价")}</m:num><m:den>${math("报价+1")}</m:den></m:f>${math("×30")}</m:oMath>`,
      "基准价/(报价+1)×30",
    ],
    [
      "a mixed number",
      `${run("1")}<m:oMath><m:f><m:num>${math("1")}</m:num><m:den>${math("2")}</m:den></m:f></m:oMath>`,
      "1 1/2",
    ],
    [
      "a check box control",
      `<w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val="1"/></w14:checkbox></w:sdtPr><w:sdtContent>${run("☒")}</w:sdtContent></w:sdt>`,
      "☑",
    ],
    ["typed boxes as they are", run("☒是☐否"), "☒是☐否"],
    [
      "words and figures left in a symbol font",
      inFont("Dell 500", "Wingdings") + inFont("³", "Symbol") + inFont("5", "Symbol"),
      "Dell 500≥5",
    ],
    ["words whose line was taken away", styled("本地", '<w:strike w:val="0"/>'), "本地"],
  ])("reads %s", async (_, xml, shown) => {
    expect(await textsOf(inDocx(xml))).toEqual([shown]);
  });

  test("takes a box as a bullet for an ornament where nothing is ticked", async () => {
    const file = makeDocxFromXml(numbered("须为本地企业", 1), { numbering: bulletLists(["\uf071"]) });
    expect(await textsOf(file)).toEqual(["须为本地企业"]);
  });

  test("names a control that it cannot read", async () => {
    const { gaps } = await read(inDocx(`${run("是否允许")}<w:r><w:object><w:control r:id="c"/></w:object></w:r>`));
    expect(gaps).toMatchObject([{ key: "gap.objectsUnread" }]);
  });
});

test.each([
  [
    "a drop-down",
    String.raw`{\field{\*\fldinst FORMDROPDOWN {\*\formfield{\fftype2\ffres1\ffdefres0{\*\ffname a}{\*\ffl 接受}{\*\ffl 不接受}}}}{\fldrslt}}外地`,
    ["不接受外地"],
  ],
  [
    "a check box",
    String.raw`{\field{\*\fldinst FORMCHECKBOX {\*\formfield{\fftype1\ffres25\ffdefres1}}}{\fldrslt}}是`,
    ["☑是"],
  ],
  ["symbols", String.raw`{\f1\'fe}甲{\f1\'a8}乙{\f2 R}丙`, ["☑甲□乙☑丙"]],
  ["an EQ field", String.raw`{\field{\*\fldinst eq \\o\\ac(□,√)}{\fldrslt}}是`, ["☑是"]],
  ["bullets", String.raw`{\listtext\f1\'fe\tab}甲\par{\listtext\f1 l\tab}乙`, ["☑甲", "乙"]],
  ["no struck words", String.raw`{\strike 2000}{\striked1 1000}\strike 8\strike0 500`, ["500"]],
  [
    "a fraction",
    String.raw`{\mmath{\*\moMath{\mf{\mfPr{\mtype bar}}{\mnum{\mr 基准价}}{\mden{\mr 报价}}}}{\mmathPict x}}`,
    ["基准价/报价"],
  ],
  ["a footer's rule", String.raw`{\footer 仅限本市企业。\par 第1页}正文`, ["正文", "仅限本市企业。"]],
])(".rtf gives %s", async (_, body, expected) => {
  expect(await textsOf(rtf(body))).toEqual(expected);
});

describe(".odt", () => {
  const p = (xml: string) => `<text:p>${xml}</text:p>`;
  const item = (xml: string) => `<text:list-item>${xml}</text:list-item>`;

  test("gives numbers, cells and notes, and no deletion or comment", async () => {
    const styles = `<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-prefix="第" style:num-suffix="条" style:num-format="一, 二, 三, ..."/>
      <text:list-level-style-bullet text:level="2" text:bullet-char="★"/></text:list-style>`;
    const cell = (text: string) => `<table:table-cell>${p(text)}</table:table-cell>`;
    const body = `<text:tracked-changes><text:deletion>${p("删去")}</text:deletion></text:tracked-changes><text:h>办法</text:h>
      <text:list text:style-name="L">${item(`${p("甲")}<text:list>${item(p("乙"))}</text:list>`)}</text:list>
      ${p(`丙<text:note><text:note-citation>1</text:note-citation><text:note-body>${p("注")}</text:note-body></text:note><office:annotation>${p("批注")}</office:annotation>丁`)}
      <text:list text:style-name="L" text:continue-numbering="true">${item(p("戊"))}</text:list>
      <table:table><table:table-row>${cell("己")}<table:covered-table-cell/>${cell("庚")}</table:table-row></table:table>`;
    const { format, blocks, gaps } = await read(makeOpenDocument("text", body, styles));
    expect([format, gaps, blocks[0]]).toEqual(["odt", [], { text: "办法", heading: true }]);
    expect(placed(blocks.slice(1))).toEqual(["第一条 甲", "★乙", "丙丁", "注", "第二条 戊", "0.0.0 己", "0.0.2 庚"]);
  });

  test("gives choices, symbols and fractions, and no struck words", async () => {
    const entries = ["接受", "不接受"].map(
      (entry) => `<field:param field:name="Dropdown_ListEntry" field:value="${entry}"/>`,
    );
    const body = [
      `<field:fieldmark field:type="vnd.oasis.opendocument.field.FORMDROPDOWN">${entries.join("")}<field:param field:name="Dropdown_Selected" field:value="1"/></field:fieldmark>外地`,
      `${span("sign", "R")}不低于${span("gone", "2000")}500`,
      '得分＝<draw:frame><draw:object xlink:href="./Object 1"/><draw:image xlink:href="./likeness"/></draw:frame>',
    ];
    const formula =
      "<math><semantics><mfrac><mi>基准价</mi><mi>报价</mi></mfrac><annotation>over</annotation></semantics></math>";
    const { blocks, gaps } = await read(
      makeOpenDocument("text", body.map(p).join(""), MARK_STYLES, { "Object 1/content.xml": formula }),
    );
    expect([placed(blocks), gaps]).toEqual([["不接受外地", "☑不低于500", "得分＝基准价/报价"], []]);
  });
});
