/** A report's cases: one for each confirmed finding, in the words of the library's case if it has one. */

import { and, eq, getTableColumns, isNull, or, type SQL, sql } from "drizzle-orm";
import { citeStandards } from "#api/common/statutes/index.ts";
import { listSavedCases } from "#api/knowledge/library/index.ts";
import { visibleTo } from "#api/review/documents/index.ts";
import { categoryNames, FINDING_RISKS } from "#contract/common/findings.ts";
import type { Caller } from "#contract/common/people.ts";
import { inTitleMarks } from "#contract/common/title-marks.ts";
import type { ReportCase } from "#contract/reporting/reports/endpoints.ts";
import { MOST_PRINTED_CASES, type ReportCaseKind } from "#contract/reporting/reports/values.ts";
import type { Database } from "#platform/database/index.ts";
import { batchesOf, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { measureMembers, measures } from "#schema/reporting/measure-counts.ts";
import { reportCases } from "#schema/reporting/reports.ts";
import { documents, findings } from "#schema/review/documents.ts";

export type CaseRow = typeof reportCases.$inferSelect;
export type DraftedCase = Omit<
  CaseRow,
  "reportId" | "erasedWithId" | "position" | "isPrinted" | "isReworded" | "isChosen"
>;

/** Until a person chooses, a report prints its saved cases and makes them up to this many. */
const USUAL_PRINTED_CASES = 10;

/** In a task, it is the unit that the task names, and never the supervisor who uploaded it. Elsewhere it is its measure's. */
const UNIT_OF_DOCUMENT = sql<string | null>`(select ${institutions.name} from ${institutions} where ${institutions.id} =
  case when exists (select from ${taskItems} where ${taskItems.documentId} = ${documents.id})
  then (select ${taskItems.unitId} from ${taskItems} where ${taskItems.documentId} = ${documents.id})
  else (select ${measures.institutionId} from ${measureMembers} join ${measures} on ${measures.id} = ${measureMembers.measureId}
    where ${measureMembers.id} = ${documents.id}) end)`;

/** Saved cases first, and then the worst risks. */
export async function draftCases(db: Database, caller: Caller, confirmed: SQL | undefined): Promise<DraftedCase[]> {
  const ofDocument = eq(documents.id, findings.documentId);
  const { title, number, issuer, origin } = documents;
  const rows = await db
    .select({ finding: findings, document: { title, number, issuer, origin }, unit: UNIT_OF_DOCUMENT })
    .from(findings)
    .innerJoin(documents, ofDocument)
    .where(confirmed)
    .orderBy(documents.createdAt, documents.id, findings.start, findings.id);
  const theirDocuments = db
    .select({ id: findings.documentId })
    .from(findings)
    .innerJoin(documents, ofDocument)
    .where(confirmed);
  const { records } = await listSavedCases(db, caller, theirDocuments);
  const library = new Map(records.map((saved) => [saved.source?.findingId, saved]));
  const cite = await citeStandards(
    db,
    rows.map(({ finding }) => finding.standard),
  );

  const drafted = rows.map(({ finding, document, unit }): DraftedCase => {
    const saved = library.get(finding.id);
    const { category, citation } = cite(finding.standard);
    return {
      id: finding.id,
      kind: saved ? "saved" : "drafted",
      title: saved?.title ?? `${inTitleMarks(document.title)}${categoryNames[category].zh}问题`,
      documentId: finding.documentId,
      documentTitle: document.title,
      documentNumber: document.number ?? "",
      documentIssuer: document.issuer ?? "",
      unit: unit ?? "",
      location: finding.location,
      quote: finding.quote.replaceAll("\n", ""),
      category,
      citation,
      risk: finding.risk,
      analysis: saved ? [saved.reason, saved.lesson].filter(Boolean).join("\n") : finding.reason,
      suggestion: (saved ?? finding).suggestion,
      isFictional: document.origin === "sample",
    };
  });
  const rank = ({ kind, risk }: DraftedCase): number => (kind === "saved" ? -1 : FINDING_RISKS.indexOf(risk));
  return drafted.toSorted((a, b) => rank(a) - rank(b));
}

/** Keeps what people did to the cases that are still there. */
export async function replaceCases(db: Database, reportId: string, drafted: readonly DraftedCase[]): Promise<void> {
  const removed = await db.delete(reportCases).where(eq(reportCases.reportId, reportId)).returning();
  const earlier = new Map(removed.map((row) => [row.id, row]));
  const rows = drafted.map((fresh, position): CaseRow => {
    const kept = earlier.get(fresh.id);
    const { title, analysis, suggestion } = kept?.isReworded ? kept : fresh;
    const { isReworded = false, isChosen = false, isPrinted = false } = kept ?? {};
    const wording = { title, analysis, suggestion, isReworded };
    return {
      ...fresh,
      ...wording,
      reportId,
      position,
      erasedWithId: fresh.documentId,
      isChosen,
      isPrinted: isChosen && isPrinted,
    };
  });

  // Units copy each other's clauses, and one example of a clause is enough.
  const shown = rows.filter(({ isChosen }) => isChosen).map(({ quote }) => quote);
  for (const row of rows.filter(({ isChosen }) => !isChosen)) {
    const isSaved = row.kind === "saved";
    row.isPrinted = isSaved
      ? shown.length < MOST_PRINTED_CASES
      : shown.length < USUAL_PRINTED_CASES && !shown.includes(row.quote);
    if (row.isPrinted) shown.push(row.quote);
  }
  for (const batch of batchesOf(rows)) await db.insert(reportCases).values(batch);
}

function isOfVisibleDocument(caller: Caller): SQL<boolean> {
  return sql`(${reportCases.documentId} in (select ${documents.id} from ${documents} where ${visibleTo(caller)}))`;
}

/** An issued report shows all that it was issued with. A draft quotes only what the caller may still see. */
function shownCases(caller: Caller, reportId: string, which?: SQL): SQL | undefined {
  return and(
    eq(reportCases.reportId, reportId),
    or(isNull(reportCases.erasedWithId), isOfVisibleDocument(caller)),
    which,
  );
}

export function casesOf(db: Database, caller: Caller, reportId: string, which?: SQL): Promise<CaseRow[]> {
  return db
    .select()
    .from(reportCases)
    .where(shownCases(caller, reportId, which))
    .orderBy(reportCases.position);
}

export async function pageOfCases(
  db: Database,
  caller: Caller,
  { id, ...paging }: Paging & { id: string },
  kind: ReportCaseKind,
): Promise<Page<ReportCase>> {
  const matching = shownCases(caller, id, eq(reportCases.kind, kind));
  const rows = await db
    .select({ ...getTableColumns(reportCases), canOpen: isOfVisibleDocument(caller) })
    .from(reportCases)
    .where(matching)
    .orderBy(reportCases.position)
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  return {
    records: rows.map((row) => ({ ...row, documentId: row.canOpen ? row.documentId : null })),
    total: await db.$count(reportCases, matching),
  };
}
