import { gt, type SQL, sql } from "drizzle-orm";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import type { Visits } from "#contract/reporting/public-portal/endpoints.ts";
import { type Database, only } from "#platform/database/index.ts";
import { visitDays } from "#schema/reporting/public-portal.ts";

/** One statement, so that processes that count at the same moment lose nothing. */
export async function countVisit(db: Database, now: Date): Promise<void> {
  await db
    .insert(visitDays)
    .values({ day: dayOf(now), visits: 1 })
    .onConflictDoUpdate({ target: visitDays.day, set: { visits: sql`${visitDays.visits} + 1` } });
}

export async function sumVisits(db: Database, now: Date): Promise<Visits> {
  const sum = (which: SQL): SQL<number> =>
    sql`coalesce(sum(${visitDays.visits}) filter (where ${which}), 0)`.mapWith(Number);
  const inLast = (days: number): SQL<number> => sum(gt(visitDays.day, daysAfter(dayOf(now), -days)));
  return only(await db.select({ today: inLast(1), last30Days: inLast(30), total: sum(sql`true`) }).from(visitDays));
}
