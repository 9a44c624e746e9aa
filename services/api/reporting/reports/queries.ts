import { and, desc, eq, isNotNull, isNull } from "drizzle-orm";
import type { z } from "zod";
import { getUser } from "#api/identity/accounts/index.ts";
import type { Passage, Report, ReportSummary, reportEndpoints } from "#contract/reporting/reports/endpoints.ts";
import { containsText, type Page, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { reportCases, reports } from "#schema/reporting/reports.ts";
import { type ReportRow, reportToSee, reportVisibleTo } from "./access.ts";
import { casesOf } from "./cases.ts";
import { composeReport } from "./compose.ts";
import { isStale } from "./making.ts";

type ListQuery = z.output<typeof reportEndpoints.list.input>;

function momentsOf({
  figuresAt,
  issuedAt,
}: Pick<ReportRow, "figuresAt" | "issuedAt">): Pick<Report, "figuresAt" | "issuedAt"> {
  return { figuresAt: figuresAt.toISOString(), issuedAt: issuedAt?.toISOString() ?? null };
}

/** Newest first. */
export async function listReports({ db, caller }: Context, query: ListQuery): Promise<Page<ReportSummary>> {
  const { id, kind, title, number, figures, figuresAt, issuedAt } = reports;
  const matching = and(
    reportVisibleTo(caller),
    query.keyword ? containsText([title, number], query.keyword) : undefined,
    query.kind && eq(kind, query.kind),
    query.state && (query.state === "issued" ? isNotNull(issuedAt) : isNull(issuedAt)),
    query.taskId ? eq(reports.taskId, query.taskId) : undefined,
  );
  const rows = await db
    .select({ id, kind, title, number, figures, figuresAt, issuedAt, ownerName: users.displayName })
    .from(reports)
    .innerJoin(users, eq(users.id, reports.ownerId))
    .where(matching)
    .orderBy(desc(reports.createdAt))
    .limit(query.pageSize)
    .offset(rowsToSkip(query));
  return { records: rows.map((row) => ({ ...row, ...momentsOf(row) })), total: await db.$count(reports, matching) };
}

export async function getReport(context: Context, id: string): Promise<Report> {
  const { db, caller } = context;
  const report = await reportToSee(db, caller, id);
  return {
    ...report,
    ...momentsOf(report),
    ownerName: (await getUser(db, report.ownerId)).displayName,
    passages: await passagesOf(context, report),
    isStale: await isStale(context, report),
  };
}

export async function passagesOf({ db, caller, settings }: Context, report: ReportRow): Promise<Passage[]> {
  if (report.issuedPassages) return report.issuedPassages;
  const printed = await casesOf(db, caller, report.id, eq(reportCases.isPrinted, true));
  return composeReport(report, printed, { isSampleData: settings.SAMPLE_DATA });
}
