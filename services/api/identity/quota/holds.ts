import { and, eq, gt, gte, isNull, or, sql } from "drizzle-orm";
import { getUser } from "#api/identity/accounts/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { Refusal } from "#contract/notices.ts";
import { type Database, only } from "#platform/database/index.ts";
import { users } from "#schema/identity/accounts.ts";
import { quotaHolds } from "#schema/identity/quota.ts";
import { adviceAtZero } from "./advice.ts";

/**
 * Takes a unit in the transaction that queues a job, or refuses. The job outlives a crash, and must settle the hold
 * that this gives by `spendUnit` or `giveUnitBack`. Only the first of those has any effect.
 */
export function takeUnitForJob(db: Database, userId: string): Promise<string> {
  return db.transaction(async () => {
    const isCurrent = or(isNull(users.quotaExpiresOn), gte(users.quotaExpiresOn, dayOf(new Date())));
    const [taken] = await db
      .update(users)
      .set({ quota: sql`${users.quota} - 1` })
      .where(and(eq(users.id, userId), gt(users.quota, 0), isCurrent))
      .returning({ id: users.id });
    if (!taken) throw new Refusal(await adviceAtZero(db, await getUser(db, userId)));
    return only(await db.insert(quotaHolds).values({ userId }).returning()).id;
  });
}

export async function spendUnit(db: Database, holdId: string): Promise<void> {
  await db.delete(quotaHolds).where(eq(quotaHolds.id, holdId));
}

export function giveUnitBack(db: Database, holdId: string): Promise<void> {
  return db.transaction(async () => {
    const [hold] = await db.delete(quotaHolds).where(eq(quotaHolds.id, holdId)).returning();
    if (!hold) return;
    await db
      .update(users)
      .set({ quota: sql`${users.quota} + 1` })
      .where(eq(users.id, hold.userId));
  });
}
