import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { type SheetValue, writeSheet, XLSX_MEDIA_TYPE } from "#api/common/sheets/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { catalogue } from "#contract/common/wording.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { conclusionNames } from "#contract/review/particulars/values.ts";
import type { submissionFilters } from "#contract/review/submissions/endpoints.ts";
import { caseStateNames, isClosed, MAX_REGISTER_ROWS } from "#contract/review/submissions/values.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { type Listed, listSubmissions } from "./lists.ts";

const words = catalogue({
  register: { zh: "送审台账", en: "Register of submissions" },
  receiptNumber: { zh: "收文号", en: "Receipt number" },
  openedOn: { zh: "收文日期", en: "Received" },
  title: { zh: "文件名称", en: "Document" },
  from: { zh: "起草单位", en: "Drafting unit" },
  to: { zh: "审查机构", en: "Reviewing institution" },
  way: { zh: "来文方式", en: "Came" },
  revision: { zh: "稿次", en: "Version" },
  handler: { zh: "承办人", en: "Handler" },
  state: { zh: "状态", en: "Status" },
  dueOn: { zh: "办理期限", en: "Review due" },
  replyBy: { zh: "补正或修改期限", en: "Drafter's deadline" },
  conclusion: { zh: "审查结论", en: "Conclusion" },
  closedOn: { zh: "办结或终止日期", en: "Closed" },
  paper: { zh: "纸质", en: "On paper" },
  online: { zh: "在线", en: "Online" },
});

const byNumber = new Intl.Collator("en", { numeric: true }).compare;

/** One row for each case that matches, by receipt number. It is all of them or none. */
export async function exportRegister(context: Context, filters: z.output<typeof submissionFilters>): Promise<Download> {
  const { db, caller, client } = context;
  const { language } = client;
  const query = { ...filters, byCase: true, pageNum: 1, pageSize: MAX_REGISTER_ROWS };
  const { records, total } = await listSubmissions(db, caller, query);
  if (total > MAX_REGISTER_ROWS) throw new Refusal(notice("case.tooManyToExport", { total, most: MAX_REGISTER_ROWS }));

  const columns: [keyof typeof words, (row: Listed) => SheetValue][] = [
    ["receiptNumber", (row) => row.receiptNumber],
    ["openedOn", (row) => row.openedOn],
    ["title", (row) => row.title],
    ["from", (row) => row.from],
    ["to", (row) => row.to],
    ["way", (row) => words[row.isOnPaper ? "paper" : "online"][language]],
    ["revision", (row) => row.revision],
    ["handler", (row) => row.handler],
    ["state", (row) => caseStateNames[row.state][language]],
    ["dueOn", (row) => row.dueOn],
    ["replyBy", (row) => row.replyBy],
    ["conclusion", (row) => row.conclusion && conclusionNames[row.conclusion][language]],
    ["closedOn", ({ state, stoppedAt, endedAt }) => (isClosed(state) && endedAt ? dayOf(stoppedAt ?? endedAt) : null)],
  ];
  const name = words.register[language];
  const content = await writeSheet({
    name,
    header: columns.map(([heading]) => words[heading][language]),
    rows: records
      .toSorted((a, b) => byNumber(a.receiptNumber, b.receiptNumber))
      .map((row) => columns.map(([, cell]) => cell(row))),
  });
  await audit(context, "export", notice("audit.registerExported", { total }));
  return { name: `${name} ${dayOf(new Date())}.xlsx`, mediaType: XLSX_MEDIA_TYPE, content };
}
