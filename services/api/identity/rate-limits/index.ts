/** Limits on how often something may happen. They are counted in the database, so that they hold across processes. */
import { createHmac } from "node:crypto";
import { isIP } from "node:net";
import { and, eq, gt, gte, lte, type SQL, sql } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import { secretNamed } from "#api/identity/accounts/index.ts";
import type { Area } from "#platform/area.ts";
import type { Database } from "#platform/database/index.ts";
import { rateCounters } from "#schema/identity/rate-limits.ts";

export const HOUR_MS = 3600_000;
export const DAY_MS = 24 * HOUR_MS;

export type RateLimit = { most: number; withinMs: number };

/** For what leaves a row anyway: whether the recent rows that match have reached the limit. */
export async function hasReached(
  db: Database,
  table: PgTable & { createdAt: PgColumn },
  matching: SQL | undefined,
  { most, withinMs }: RateLimit,
): Promise<boolean> {
  return (await db.$count(table, and(matching, gt(table.createdAt, new Date(Date.now() - withinMs))))) >= most;
}

/** For what leaves no row: counts more uses of `key` until `endsAt`, unless they would pass its `most`. */
export async function countUse(db: Database, key: string, endsAt: Date, most: number, uses = 1): Promise<boolean> {
  if (uses > most) return false;
  const counted = await db
    .insert(rateCounters)
    .values({ key, endsAt, used: uses })
    .onConflictDoUpdate({
      target: [rateCounters.key, rateCounters.endsAt],
      set: { used: sql`${rateCounters.used} + ${uses}` },
      setWhere: lte(rateCounters.used, most - uses),
    })
    .returning();
  return counted.length > 0;
}

/** Counts one use by an address, of which only a digest is kept. Past the limit it gives the minutes to wait. */
export async function countUseByAddress(
  db: Database,
  what: string,
  address: string,
  limit: RateLimit,
): Promise<number | undefined> {
  const { key, endsAt, minutes } = await counterOf(db, what, address, limit);
  return (await countUse(db, key, endsAt, limit.most)) ? undefined : minutes;
}

/** What `countUseByAddress` would give, without counting a use. */
export async function minutesToWait(
  db: Database,
  what: string,
  address: string,
  limit: RateLimit,
): Promise<number | undefined> {
  const { key, minutes } = await counterOf(db, what, address, limit);
  return (await db.$count(rateCounters, and(eq(rateCounters.key, key), gte(rateCounters.used, limit.most)))) > 0
    ? minutes
    : undefined;
}

type Counter = { key: string; endsAt: Date; minutes: number };

async function counterOf(db: Database, what: string, address: string, { withinMs }: RateLimit): Promise<Counter> {
  const now = Date.now();
  const endsAt = now - (now % withinMs) + withinMs;
  const key = createHmac("sha256", await secretNamed(db, what))
    .update(`${endsAt} ${address}`)
    .digest("base64url");
  return { key, endsAt: new Date(endsAt), minutes: Math.ceil((endsAt - now) / 60_000) };
}

/** An address that is unknown, or that of a portal or proxy on this machine. */
export function standsForEveryone(address: string): boolean {
  return !isIP(address) || /^(::ffff:)?127\.|^::1$/.test(address);
}

export async function forgetOldCounters({ db }: { db: Database }, now: Date): Promise<void> {
  await db.delete(rateCounters).where(lte(rateCounters.endsAt, now));
}

export const rateLimitsArea: Area = {
  handlers: [],
  scheduledJobs: [{ name: "forget old rate counters", run: forgetOldCounters }],
};
