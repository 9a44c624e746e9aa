import { cell, listLevel, makeDocxFromXml, numbered, para, run, table } from "./docx.ts";

const CHANGE = 'w:author="A" w:date="2024-01-01T00:00:00Z"';
const field = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;

/** A short document with one of each thing that Word files hide text in, or hide from it. */
export function makeRulesDocx(): Uint8Array {
  const scores = table(2, [[cell(para("本地业绩")), cell(para("五分"))]]);
  const body = [
    para("示例市产业扶持办法", '<w:pStyle w:val="Heading1"/>'),
    `<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>${run("申请企业应当")}
      <w:del w:id="1" ${CHANGE}><w:r><w:delText>在本市注册</w:delText></w:r></w:del>
      <w:ins w:id="2" ${CHANGE}>${run("依法登记")}</w:ins>${run("。")}<w:r><w:commentReference w:id="0"/></w:r></w:p>`,
    numbered("信用良好；", 1, 1),
    numbered("制度健全。", 1, 1),
    `<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>${run("材料见")}${field("begin")}
      <w:r><w:instrText> HYPERLINK "http://example.invalid/" </w:instrText></w:r>${field("separate")}${run("办事指南")}${field("end")}
      ${run("。")}<w:r><w:footnoteReference w:id="2"/></w:r></w:p>`,
    numbered("按年申报。", 1, 1),
    table(3, [
      [cell(para("评分标准"), '<w:gridSpan w:val="2"/>'), cell(para("备注"))],
      [cell(para("商务"), '<w:vMerge w:val="restart"/>'), cell(para("资质")), cell(para("原件备查"))],
      [cell("<w:p/>", "<w:vMerge/>"), cell(`${scores}<w:p/>`), cell(para("附合同"))],
    ]),
    `<w:p>${run("特此通知。")}<w:r><w:pict><v:shape style="position:absolute;width:200pt;height:50pt"><v:textbox>
      <w:txbxContent>${para("框内提示")}</w:txbxContent></v:textbox></v:shape></w:pict></w:r></w:p>`,
  ];
  return makeDocxFromXml(body.join(""), {
    styles: `<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>`,
    numbering: `<w:abstractNum w:abstractNumId="0">${listLevel(0, "chineseCountingThousand", "第%1条")}
      ${listLevel(1, "chineseCountingThousand", "（%2）", '<w:suff w:val="nothing"/>')}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
    footnotes: `<w:footnote w:type="separator" w:id="0"><w:p/></w:footnote><w:footnote w:type="continuationSeparator" w:id="1"><w:p/></w:footnote>
      <w:footnote w:id="2">${para("指南另行发布。")}</w:footnote>`,
    comments: `<w:comment w:id="0" ${CHANGE}>${para("请再斟酌")}</w:comment>`,
  });
}
