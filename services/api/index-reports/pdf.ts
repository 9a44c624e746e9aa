import { partOf } from "#api/reports/index.ts";
import type { IndexReport } from "#contract/endpoints/index-reports.ts";
import { dayOf } from "#contract/values/calendar.ts";
import type { PaperPart } from "#formats/write/paper.ts";
import { paperFile } from "#formats/write/paper-file.ts";
import type { Download } from "#platform/http/binding.ts";

type Printed = Pick<IndexReport, "title" | "issuer" | "state" | "publishedAt" | "passages">;

const MARKS = { draft: "（草稿）", published: "", withdrawn: "（已撤回）" };

/** Only a published report is signed and unmarked, so that on paper no other can pass for it. */
export function reportAsPdf({ title: bare, issuer, state, publishedAt, passages }: Printed): Promise<Download> {
  const title = bare + MARKS[state];
  const parts: PaperPart[] = [{ type: "title", text: title }, ...passages.map(partOf)];
  if (state === "published" && publishedAt) parts.push({ type: "signature", issuer, date: dayOf(publishedAt) });
  return paperFile({ title, author: issuer, parts }, "pdf");
}
