/** When a column's turn comes. */
import { and, asc, eq, isNotNull, isNull, lte } from "drizzle-orm";
import { z } from "zod";
import type { Schedule } from "#contract/oversight/collecting/values.ts";
import type { Platform } from "#platform/index.ts";
import type { Queue } from "#platform/jobs.ts";
import { siteColumns } from "#schema/oversight/collecting.ts";
import type { Column } from "./access.ts";

export type Step = { columnId: string; step: number };

export const collectQueue: Queue<Step> = {
  name: "collect-column",
  data: z.object({ columnId: z.string(), step: z.number() }),
};

const DAYS: Record<Schedule, number | null> = { daily: 1, weekly: 7, monthly: 30, off: null };

export function nextDue(schedule: Schedule, from: Date): Date | null {
  const days = DAYS[schedule];
  return days === null ? null : new Date(from.getTime() + days * 24 * 3600_000);
}

/** One column of a host runs at a time, so that several processes on one database do not add up their requests. */
export function startDueColumns(platform: Platform, now: Date = new Date()): Promise<void> {
  const { db } = platform;
  return db.transaction(async () => {
    await db.lock("starting columns");
    const running = await db.select({ host: siteColumns.host }).from(siteColumns).where(isNotNull(siteColumns.phase));
    const busyHosts = new Set(running.map(({ host }) => host));
    const due = await db
      .select()
      .from(siteColumns)
      .where(and(isNull(siteColumns.phase), lte(siteColumns.dueAt, now)))
      .orderBy(asc(siteColumns.dueAt));
    for (const column of due) {
      if (busyHosts.has(column.host)) continue;
      busyHosts.add(column.host);
      await queueStep(platform, column, { phase: "listing", round: column.round + 1 });
    }
  });
}

/** Call it in a transaction, which then also makes the `change`. */
export async function queueStep({ db, jobs }: Platform, { id, step }: Column, change?: Partial<Column>): Promise<void> {
  await db
    .update(siteColumns)
    .set({ ...change, step: step + 1 })
    .where(eq(siteColumns.id, id));
  await jobs.enqueue(collectQueue, { columnId: id, step: step + 1 });
}
