import {
  dropDown,
  field,
  inFont,
  listLevel,
  makeDocx,
  makeDocxFromXml,
  numbered,
  object,
  para,
  run,
  styled,
} from "./docx.ts";

export const ANNEX_CLAUSE = "申报企业须在本县注册。";

const ICON = Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64");

const checkBox = (state: number) =>
  field(" FORMCHECKBOX ", `<w:checkBox><w:sizeAuto/><w:default w:val="0"/><w:checked w:val="${state}"/></w:checkBox>`);

export function bulletLists(bullets: string[]): string {
  const level = (sign: string) =>
    listLevel(0, "bullet", sign).replace(
      "</w:lvl>",
      '<w:rPr><w:rFonts w:ascii="Wingdings" w:hAnsi="Wingdings"/></w:rPr>$&',
    );
  return [
    ...bullets.map((sign, index) => `<w:abstractNum w:abstractNumId="${index}">${level(sign)}</w:abstractNum>`),
    ...bullets.map((_, index) => `<w:num w:numId="${index + 1}"><w:abstractNumId w:val="${index}"/></w:num>`),
  ].join("");
}

/** A short document whose meaning hangs on choices, symbols, lines through words, a footer and an annex. */
export function makeMarksDocx(): Uint8Array {
  const body = [
    `<w:p>${run("本项目")}${dropDown(["接受", "不接受"], 1)}${run("外地企业。")}</w:p>`,
    `<w:p>${checkBox(0)}${run("允许")}${checkBox(1)}${run("不允许")}</w:p>`,
    `<w:p>${inFont("þ", "Wingdings")}${run("甲")}${inFont("¨", "Wingdings")}${run("乙")}${inFont("R", "Wingdings 2")}${run("丙")}</w:p>`,
    `<w:p>${run("不低于")}${styled("2000", "<w:strike/>")}${styled("1000", "<w:dstrike/>")}${styled("800", '<w:rStyle w:val="Gone"/>')}${run("500万元")}</w:p>`,
    ...["选中", "未选", "必备", "普通"].map((text, index) => numbered(text, index + 1)),
    `<w:p>${run("见附件")}${object("annex.docx")}</w:p>`,
    '<w:sectPr><w:footerReference w:type="default" r:id="footer"/></w:sectPr>',
  ];
  const parts = {
    styles: '<w:style w:type="character" w:styleId="Gone"><w:name w:val="Gone"/><w:rPr><w:strike/></w:rPr></w:style>',
    numbering: bulletLists(["\uf0fe", "\uf0a8", "\uf0ab", "\uf06c"]),
    footer: para("注：仅限本市企业。") + para("示例招标公司"),
  };
  return makeDocxFromXml(body.join(""), parts, { "annex.docx": makeDocx([ANNEX_CLAUSE]), icon: ICON });
}
