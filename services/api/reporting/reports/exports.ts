/** A report as a PDF or a .docx in the official layout, and its cases as a sheet. */
import { audit } from "#api/common/audit-writer/index.ts";
import { writeSheet, XLSX_MEDIA_TYPE } from "#api/common/sheets/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { categoryNames, riskNames } from "#contract/common/findings.ts";
import { notice } from "#contract/notices.ts";
import type { Passage, SignedLink } from "#contract/reporting/reports/endpoints.ts";
import { type Export, reportLink, TOTAL_ROW } from "#contract/reporting/reports/values.ts";
import { type PaperFormat, type PaperPart, withNestedTitles } from "#contract/review/papers/values.ts";
import { fileName, paperFile } from "#formats/write/paper-file.ts";
import type { Context, Download, PublicContext } from "#platform/http/binding.ts";
import { type ReportRow, reportToSee } from "./access.ts";
import { type CaseRow, casesOf } from "./cases.ts";
import { passagesOf } from "./queries.ts";
import { holderOf } from "./signed-links.ts";

export async function exportReport(visitor: PublicContext, what: Export, link: SignedLink): Promise<Download> {
  const context = { ...visitor, caller: await holderOf(visitor.db, what, link) };
  const report = await reportToSee(context.db, context.caller, link.id);
  const file = await (what === "cases" ? asSheet(context, report) : asPaper(context, report, what));
  await audit(context, "export", notice(`audit.reportExported.${what}`), reportLink(report.id));
  return file;
}

function titleOf({ title, issuedAt }: ReportRow): string {
  return issuedAt ? title : `${title}（草稿）`;
}

/** A draft has neither letterhead nor signature, so that on paper it cannot pass for the issued report. */
async function asPaper(context: Context, report: ReportRow, format: PaperFormat): Promise<Download> {
  const { issuer, number, issuedAt } = report;
  const title = titleOf(report);
  const text: PaperPart[] = [{ type: "title", text: title }, ...(await passagesOf(context, report)).flatMap(partsOf)];
  const parts: PaperPart[] = issuedAt
    ? [{ type: "letterhead", issuer, number }, ...text, { type: "signature", issuer, date: dayOf(issuedAt) }]
    : text;
  return paperFile(withNestedTitles({ title, author: issuer, parts }), format);
}

export function partsOf(passage: Passage): PaperPart[] {
  if (passage.type !== "table") return [passage];
  const { caption, header, rows } = passage;
  const table: PaperPart = {
    type: "table",
    header,
    widths: header.map((_, column) => (column === 0 ? Math.max(3, header.length - 1) : 2)),
    rows: rows.map((row) =>
      row.map((text, column) => ({ text, align: column === 0 ? "left" : "center", strong: row[0] === TOTAL_ROW })),
    ),
  };
  return caption ? [{ type: "caption", text: caption }, table] : [table];
}

const COLUMNS: Record<string, (row: CaseRow) => string> = {
  案例名称: ({ title, isFictional }) => (isFictional ? `${title}（虚构示例）` : title),
  来源: ({ kind }) => (kind === "saved" ? "案例库" : "据已确认问题起草"),
  列入报告: ({ isPrinted }) => (isPrinted ? "是" : "否"),
  文件名称: (row) => row.documentTitle,
  文号: (row) => row.documentNumber,
  发文机关: (row) => row.documentIssuer,
  位置: (row) => row.location,
  条款: (row) => row.quote,
  问题类型: (row) => categoryNames[row.category].zh,
  审查标准: (row) => row.citation,
  风险等级: (row) => riskNames[row.risk].zh,
  分析: (row) => row.analysis,
  建议: (row) => row.suggestion,
  所属单位: (row) => row.unit,
};

async function asSheet({ db, caller }: Context, report: ReportRow): Promise<Download> {
  const title = `${titleOf(report)}案例表`;
  const cases = await casesOf(db, caller, report.id);
  const content = await writeSheet({
    name: "案例",
    title,
    header: ["序号", ...Object.keys(COLUMNS)],
    rows: cases.map((row, index) => [index + 1, ...Object.values(COLUMNS).map((cell) => cell(row))]),
  });
  return { name: fileName(title, "xlsx"), mediaType: XLSX_MEDIA_TYPE, content };
}
