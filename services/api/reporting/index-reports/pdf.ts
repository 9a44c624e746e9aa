import { partsOf } from "#api/reporting/reports/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { IndexReport, PublishedReport } from "#contract/reporting/index-reports/endpoints.ts";
import { type PaperPart, withNestedTitles } from "#contract/review/papers/values.ts";
import { paperFile } from "#formats/write/paper-file.ts";
import type { Download } from "#platform/http/binding.ts";
import { takeTurns } from "#platform/in-turn.ts";

type Printed = Pick<IndexReport, "title" | "issuer" | "state" | "publishedAt" | "passages">;

const MARKS = { draft: "（草稿）", published: "", withdrawn: "（已撤回）" };

/** Only a published report is signed and unmarked, so that on paper no other can pass for it. */
export function reportAsPdf({ title: bare, issuer, state, publishedAt, passages }: Printed): Promise<Download> {
  const title = bare + MARKS[state];
  const parts: PaperPart[] = [{ type: "title", text: title }, ...passages.flatMap(partsOf)];
  if (state === "published" && publishedAt) parts.push({ type: "signature", issuer, date: dayOf(publishedAt) });
  return paperFile(withNestedTitles({ title, author: issuer, parts }), "pdf");
}

const MOST_KEPT = 100;

/** By report, the one last asked for at the end. */
const kept = new Map<string, Promise<Download>>();
const inTurn = takeTurns();

/** Anyone may ask, and drawing holds both fonts in memory. So a frozen report is drawn once, and one at a time. */
export function publishedPdf(report: PublishedReport): Promise<Download> {
  const { id } = report;
  const file = kept.get(id) ?? inTurn(() => reportAsPdf({ ...report, state: "published" }));
  file.catch(() => kept.delete(id));
  kept.delete(id);
  kept.set(id, file);
  const [stalest] = kept.keys();
  if (stalest && kept.size > MOST_KEPT) kept.delete(stalest);
  return file;
}
