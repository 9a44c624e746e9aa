/** The latest work, told by its region, kind and minute alone. A region has each kind once, or one batch would fill it. */
import { and, arrayContains, type Column, desc, eq, gte, max, type SQL, sql } from "drizzle-orm";
import { periodAt } from "#api/reporting/measure-counts/index.ts";
import type { ActivityKind } from "#contract/common/news/values.ts";
import type { Activity } from "#contract/reporting/public-portal/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { measures } from "#schema/reporting/measure-counts.ts";
import { submissions } from "#schema/review/submissions.ts";

const SHOWN = 8;
const RECENT_MS = 30 * 24 * 3600_000;
const MINUTE_MS = 60_000;

export async function recentActivity(db: Database, regionCode: string | undefined, now: Date): Promise<Activity[]> {
  const since = new Date(now.getTime() - RECENT_MS);
  const isWithin = (column: Column): SQL | undefined =>
    regionCode === undefined
      ? undefined
      : sql`${column} in (select ${regions.code} from ${regions} where ${arrayContains(regions.lineage, [regionCode])})`;
  const named = (code: Column): SQL<string> =>
    sql`coalesce((select place.name from ${regions} as place where place.code = ${code}), '')`;

  const [reviews, conclusions, orders] = await Promise.all([
    db
      .select({ region: named(measures.regionCode), stage: measures.stage, at: max(measures.receivedAt) })
      .from(measures)
      .where(
        and(
          gte(measures.period, periodAt(since)),
          gte(measures.receivedAt, since),
          eq(measures.state, "reviewed"),
          isWithin(measures.regionCode),
        ),
      )
      .groupBy(measures.regionCode, measures.stage)
      .orderBy(desc(max(measures.receivedAt)))
      .limit(SHOWN),
    db
      .select({ region: named(institutions.regionCode), at: max(submissions.endedAt) })
      .from(submissions)
      .innerJoin(institutions, eq(institutions.id, submissions.reviewerId))
      .where(
        and(eq(submissions.status, "concluded"), gte(submissions.endedAt, since), isWithin(institutions.regionCode)),
      )
      .groupBy(institutions.regionCode)
      .orderBy(desc(max(submissions.endedAt)))
      .limit(SHOWN),
    db
      .select({ region: named(institutions.regionCode), at: max(workOrders.closedAt) })
      .from(workOrders)
      .innerJoin(institutions, eq(institutions.id, workOrders.issuerId))
      .where(and(gte(workOrders.closedAt, since), isWithin(institutions.regionCode)))
      .groupBy(institutions.regionCode)
      .orderBy(desc(max(workOrders.closedAt)))
      .limit(SHOWN),
  ]);

  const told = (kind: ActivityKind, { region, at }: { region: string; at: Date | null }): Activity[] =>
    at ? [{ region, kind, at: new Date(at.getTime() - (at.getTime() % MINUTE_MS)).toISOString() }] : [];
  return [
    ...reviews.flatMap((review) => told(review.stage, review)),
    ...conclusions.flatMap((conclusion) => told("concluded", conclusion)),
    ...orders.flatMap((order) => told("closed", order)),
  ]
    .sort((a, b) => b.at.localeCompare(a.at))
    .slice(0, SHOWN);
}
