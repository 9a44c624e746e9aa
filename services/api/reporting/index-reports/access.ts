/** Who may see, make and publish an index report. */
import { and, arrayContains, eq, not, or, type SQL } from "drizzle-orm";
import type { Region } from "#api/common/regions/index.ts";
import { type Institution, isAtOrBeneath } from "#api/identity/accounts/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { indexReports } from "#schema/reporting/fairness-index.ts";

export type ReportRow = typeof indexReports.$inferSelect;

/** `isOurs` says that it belongs to the caller's institution or one beneath, which is what changing it takes. */
export type Found = { report: ReportRow; region: Region; isOurs: boolean };

export const isPublished: SQL = eq(indexReports.state, "published");

export function visibleTo({ institutionId }: Caller): SQL | undefined {
  return or(isPublished, isAtOrBeneath(indexReports.institutionId, institutionId));
}

export async function reportToSee(db: Database, caller: Caller, id: string): Promise<Found> {
  const [found] = await db
    .select({ report: indexReports, region: regions, owners: institutions.lineage })
    .from(indexReports)
    .innerJoin(regions, eq(regions.code, indexReports.regionCode))
    .innerJoin(institutions, eq(institutions.id, indexReports.institutionId))
    .where(and(eq(indexReports.id, id), visibleTo(caller)));
  if (!found) throw new Refusal(notice("record.notFound"));
  return { report: found.report, region: found.region, isOurs: found.owners.includes(caller.institutionId) };
}

/** Call it in a transaction, which then holds the report. */
export async function reportToChange(db: Database, caller: Caller, id: string): Promise<Found> {
  await db.lock(`index report ${id}`);
  const found = await reportToSee(db, caller, id);
  if (!found.isOurs) throw new Refusal(notice("access.denied"));
  return found;
}

export async function draftToChange(db: Database, caller: Caller, id: string): Promise<Found> {
  const found = await reportToChange(db, caller, id);
  if (found.report.state !== "draft") throw new Refusal(notice("index.frozen"));
  return found;
}

export function mayReportOn({ parentId, regionCode }: Institution, region: Region): boolean {
  return parentId === null || (regionCode !== null && region.lineage.includes(regionCode));
}

/** A published report speaks for a whole region, so one bureau among several there cannot publish it. */
export async function supervisesAllOf(db: Database, { institutionId }: Caller, region: Region): Promise<boolean> {
  const outsiders = await db
    .select({ id: institutions.id })
    .from(institutions)
    .innerJoin(regions, eq(regions.code, institutions.regionCode))
    .where(and(arrayContains(regions.lineage, [region.code]), not(isAtOrBeneath(institutions.id, institutionId))))
    .limit(1);
  return outsiders.length === 0;
}
