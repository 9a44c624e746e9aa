import { and, eq, gt, gte, isNotNull, isNull, lt, or, type SQL, sql } from "drizzle-orm";
import { getUser } from "#api/accounts/index.ts";
import { Refusal } from "#contract/notices/index.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { type Database, only } from "#platform/database/index.ts";
import { users } from "#schema/accounts.ts";
import { quotaHolds } from "#schema/quota.ts";
import { adviceAtZero } from "./advice.ts";

const LEASE_END = sql`now() + interval '60 seconds'`;
const RENEW_EVERY_MS = 15_000;

/** Whichever is called first settles the unit, so `giveBack` can stand in a `finally`. */
export type HeldUnit = { spend(): Promise<void>; giveBack(): Promise<void> };

/** Takes a unit for the length of a request, or refuses. If the process dies, the unit goes back by itself. */
export async function holdUnit(db: Database, userId: string): Promise<HeldUnit> {
  const id = await take(db, userId, LEASE_END);
  const renewing = setInterval(() => {
    db.update(quotaHolds)
      .set({ leaseUntil: LEASE_END })
      .where(eq(quotaHolds.id, id))
      .catch(() => {});
  }, RENEW_EVERY_MS).unref();
  const settleBy = (settle: typeof spendUnit) => (): Promise<void> => {
    clearInterval(renewing);
    return settle(db, id);
  };
  return { spend: settleBy(spendUnit), giveBack: settleBy(giveUnitBack) };
}

/** Takes a unit for a job, in the transaction that queues it, or refuses. The job must settle the hold that it gives. */
export function takeUnitForJob(db: Database, userId: string): Promise<string> {
  return take(db, userId, null);
}

export async function spendUnit(db: Database, holdId: string): Promise<void> {
  await db.delete(quotaHolds).where(eq(quotaHolds.id, holdId));
}

export function giveUnitBack(db: Database, holdId: string): Promise<void> {
  return giveBackWhere(db, eq(quotaHolds.id, holdId));
}

/** The units of requests whose process died: one user's, or everyone's. */
export function giveLapsedBack(db: Database, userId?: string): Promise<void> {
  const whose = userId === undefined ? undefined : eq(quotaHolds.userId, userId);
  return giveBackWhere(db, and(lt(quotaHolds.leaseUntil, sql`now()`), whose));
}

/** For the start of the only process, when no request can be under way. */
export function giveAllLeasedBack(db: Database): Promise<void> {
  return giveBackWhere(db, isNotNull(quotaHolds.leaseUntil));
}

function take(db: Database, userId: string, leaseUntil: SQL | null): Promise<string> {
  return db.atomically(async () => {
    await giveLapsedBack(db, userId);
    const isCurrent = or(isNull(users.quotaExpiresOn), gte(users.quotaExpiresOn, dayOf(new Date())));
    const [taken] = await db
      .update(users)
      .set({ quota: sql`${users.quota} - 1` })
      .where(and(eq(users.id, userId), gt(users.quota, 0), isCurrent))
      .returning({ id: users.id });
    if (!taken) throw new Refusal(await adviceAtZero(db, await getUser(db, userId)));
    return only(await db.insert(quotaHolds).values({ userId, leaseUntil }).returning()).id;
  });
}

function giveBackWhere(db: Database, which: SQL | undefined): Promise<void> {
  return db.atomically(async () => {
    for (const { userId } of await db.delete(quotaHolds).where(which).returning())
      await db
        .update(users)
        .set({ quota: sql`${users.quota} + 1` })
        .where(eq(users.id, userId));
  });
}
