/** A draft, from its first edit to its issue or removal. */
import { and, eq, ne, type SQL } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { getUser, type Handover, requireSuccessorOpens } from "#api/identity/accounts/index.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { reportEndpoints } from "#contract/reporting/reports/endpoints.ts";
import { MOST_PRINTED_CASES, reportLink } from "#contract/reporting/reports/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { reportCases, reports } from "#schema/reporting/reports.ts";
import { draftToChange, type ReportRow } from "./access.ts";
import { type CaseRow, replaceCases } from "./cases.ts";
import { freshSnapshot } from "./making.ts";
import { passagesOf } from "./queries.ts";

type Input<Name extends keyof typeof reportEndpoints> = z.output<(typeof reportEndpoints)[Name]["input"]>;
type Target = { id: string; version?: number; overwrite?: boolean };

/** Runs `change` on a draft that nobody else has saved meanwhile, and saves what it gives as the next version. */
function changeDraft(
  { db, caller }: Context,
  { id, version, overwrite }: Target,
  change: (draft: ReportRow) => Promise<Partial<ReportRow>>,
): Promise<void> {
  return db.transaction(async () => {
    const draft = await draftToChange(db, caller, id);
    if (version && version !== draft.version && !overwrite) {
      throw Refusal.ofField("overwrite", notice("report.changed", await lastSave(db, draft)));
    }
    const saved = { version: draft.version + 1, savedById: caller.userId, savedAt: new Date() };
    await db
      .update(reports)
      .set({ ...(await change(draft)), ...saved })
      .where(eq(reports.id, id));
  });
}

async function lastSave(db: Database, { savedById, savedAt }: ReportRow): Promise<{ name: string; time: string }> {
  return { name: (await getUser(db, savedById)).displayName, time: minuteOf(savedAt) };
}

export function editReport(context: Context, { id, version, overwrite, ...text }: Input<"edit">): Promise<void> {
  return changeDraft(context, { id, version, overwrite }, async () => text);
}

export function editCase(
  context: Context,
  { caseId, title, analysis, suggestion, ...target }: Input<"editCase">,
): Promise<void> {
  return changeDraft(context, target, async ({ id }) => {
    await updateCase(context.db, id, caseId, { title, analysis, suggestion, isReworded: true });
    return {};
  });
}

export function printCase(context: Context, { id, caseId, isPrinted }: Input<"printCase">): Promise<void> {
  const { db } = context;
  return changeDraft(context, { id }, async () => {
    const others = and(casesIn(id), eq(reportCases.isPrinted, true), ne(reportCases.id, caseId));
    if (isPrinted && (await db.$count(reportCases, others)) >= MOST_PRINTED_CASES) {
      throw new Refusal(notice("report.tooManyCases", { most: MOST_PRINTED_CASES }));
    }
    await updateCase(db, id, caseId, { isPrinted, isChosen: true });
    return {};
  });
}

function casesIn(reportId: string): SQL {
  return eq(reportCases.reportId, reportId);
}

async function updateCase(db: Database, reportId: string, id: string, changes: Partial<CaseRow>): Promise<void> {
  const updated = await db
    .update(reportCases)
    .set(changes)
    .where(and(casesIn(reportId), eq(reportCases.id, id)))
    .returning();
  if (updated.length === 0) throw new Refusal(notice("record.notFound"));
}

function sourceGone({ kind }: ReportRow): Refusal {
  return new Refusal(notice(kind === "annual" ? "access.denied" : "report.taskGone"));
}

export function refreshReport(context: Context, id: string): Promise<void> {
  const { db } = context;
  return changeDraft(context, { id }, async (draft) => {
    const fresh = await freshSnapshot(context, draft);
    if (!fresh) throw sourceGone(draft);
    const { cases, ...counted } = fresh;
    await replaceCases(db, id, cases);
    return counted;
  });
}

/** What is frozen must be both what the caller read and what is true now. */
export function issueReport(context: Context, { id, version }: Input<"issue">): Promise<void> {
  const { db } = context;
  return changeDraft(context, { id }, async (draft) => {
    if (version !== draft.version) throw new Refusal(notice("report.changedBeforeIssue", await lastSave(db, draft)));
    const fresh = await freshSnapshot(context, draft);
    if (fresh?.basis !== draft.basis) throw fresh ? new Refusal(notice("report.stale")) : sourceGone(draft);
    const issuedPassages = await passagesOf(context, draft);
    await db.update(reportCases).set({ erasedWithId: null }).where(casesIn(id));
    await audit(context, "decision", notice("audit.reportIssued"), reportLink(id));
    return { issuedAt: new Date(), issuedPassages };
  });
}

export function removeReport(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    await draftToChange(db, caller, id);
    await db.delete(reports).where(eq(reports.id, id));
    await audit(context, "change", notice("audit.reportRemoved"), reportLink(id));
  });
}

export async function handOverReports(db: Database, { fromUserId, toUserId, institutionId }: Handover): Promise<void> {
  const moved = await db
    .update(reports)
    .set({ ownerId: toUserId })
    .where(and(eq(reports.ownerId, fromUserId), eq(reports.institutionId, institutionId)))
    .returning({ id: reports.id });
  if (moved.length > 0) await requireSuccessorOpens(db, toUserId, "/reports");
}
