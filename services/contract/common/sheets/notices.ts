import { catalogue } from "../wording.ts";

/** Why a sheet of data could not be imported. */
export const sheetNotices = catalogue({
  "sheet.notASheet": {
    zh: "这不是 Excel、WPS 或 CSV 表格。请用 Excel 或 WPS 另存为 .xlsx 后再上传。",
    en: "This is not an Excel, WPS or CSV sheet. Save it as .xlsx in Excel or WPS, then upload that.",
  },
  "sheet.empty": {
    zh: "表格中没有数据。请在表头下方填写后再上传。",
    en: "The sheet has no data. Fill in rows under its header, then upload it again.",
  },
  "sheet.missingColumns": {
    zh: "表头中找不到这些列：{columns}。请对照模板修改后再上传。",
    en: "These columns were not found in the header: {columns}. Compare it with the template, then upload it again.",
  },
  "sheet.repeatedColumn": {
    zh: "表头中有两列都是“{column}”。请删除其中一列后再上传。",
    en: "Two columns of the header both mean “{column}”. Remove one, then upload it again.",
  },
  "sheet.twoTables": {
    zh: "工作表“{first}”和“{second}”中有同样的表。请只保留要上传的那一张。",
    en: "The tabs “{first}” and “{second}” hold the same table. Keep only the one that you mean to upload.",
  },
  "sheet.openQuote": {
    zh: "第 {row} 行有一个引号没有闭合。请补上或删除后再上传。",
    en: "A quotation mark in row {row} is never closed. Close or remove it, then upload the file again.",
  },
  "sheet.tooLarge": {
    zh: "表格超过 {megabytes} MB。请删除图片和无关的工作表，或拆分后再上传。",
    en: "The sheet is over {megabytes} MB. Remove pictures and unrelated tabs, or split it, then upload it again.",
  },
  "sheet.tooManyRows": {
    zh: "表格超过 {most} 行。请拆分后分次上传。",
    en: "The sheet has over {most} rows. Split it, and upload one part at a time.",
  },
  "sheet.tooManyColumns": {
    zh: "表格超过 {most} 列。请删除无关的列后再上传。",
    en: "The sheet has over {most} columns. Remove those that are not needed, then upload it again.",
  },
  "sheet.unread": {
    zh: "表格过大或过于复杂，没有读完。请把数据复制到新的表格后再上传。",
    en: "The sheet was too large or too complex to read. Copy its data into a new sheet, then upload that.",
  },
});
