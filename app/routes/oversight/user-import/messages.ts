import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "批量导入用户", en: "Import users" },
  lead: {
    zh: "上传后先预览，确认后才会创建账号。",
    en: "You see a preview first. No account is created until you confirm it.",
  },
  templateName: { zh: "用户导入模板.xlsx", en: "users.xlsx" },
  file: { zh: "用户名单", en: "List of users" },
  fileHint: {
    zh: "Excel、WPS 或 CSV，每次最多 {most} 人。须有“姓名”列，以及“用户名”或“手机号”列。",
    en: "Excel, WPS or CSV, up to {most} people at a time. It needs a Name column, and a User name or a Phone column.",
  },
  institutionHint: { zh: "名单中没有写明机构的人员归入此机构。", en: "For the rows that name no institution." },
  summary: {
    zh: "{ready} 行可以导入，{faulty} 行有错误。",
    en: "Rows ready to import: {ready}. Rows with errors: {faulty}.",
  },
  faultyAdvice: {
    zh: "有错误的行不会导入。可以修改后重新上传，也可以先导入其余各行；已导入的人员不会重复创建。",
    en: "Rows with errors are left out. Mend them and upload again, before or after importing the rest: nobody is created twice.",
  },
  faulty: { zh: "有错误的行", en: "Rows with errors" },
  faultyTable: { zh: "各行的错误", en: "The errors in each row" },
  ready: { zh: "可以导入的行", en: "Rows ready to import" },
  readyTable: { zh: "将要创建的账号", en: "The accounts to be created" },
  row: { zh: "行号", en: "Row" },
  errors: { zh: "错误", en: "Errors" },
  fault: { zh: "{column}“{cell}”：{what}", en: "{column} “{cell}”: {what}" },
  blankFault: { zh: "{column}：{what}", en: "{column}: {what}" },
  confirm: { zh: "导入这 {count} 人", en: "Import these {count}" },
  confirmHint: {
    zh: "导入后会显示每人的初始密码，只显示一次。",
    en: "Each person's first password is then shown, only once.",
  },
});
