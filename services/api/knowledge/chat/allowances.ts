/** The public chat's limits, counted in the database so that they hold across processes. */
import { createHmac } from "node:crypto";
import { lt, lte, sql } from "drizzle-orm";
import { secretNamed } from "#api/identity/accounts/index.ts";
import { dayOf, startOfDay } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { chatAllowances } from "#schema/knowledge/chat.ts";

const HOUR_MS = 3600_000;

/** Counts a question against its address, or refuses it. */
export async function admitVisitor({ db, settings, client }: PublicContext): Promise<void> {
  const now = Date.now();
  const endsAt = new Date(now - (now % HOUR_MS) + HOUR_MS);
  const digest = createHmac("sha256", await secretNamed(db, "public chat"));
  const key = digest.update(`${endsAt.getTime()} ${client.address}`).digest("base64url");
  if (!(await take(db, key, endsAt, settings.PORTAL_CHAT_HOURLY_LIMIT)))
    throw new Refusal(notice("chat.tooOften", { minutes: Math.ceil((endsAt.getTime() - now) / 60_000) }));
}

/** Whether visitors, all together, may have one more reply from the model today. */
export function takeModelAllowance({ db, settings }: PublicContext): Promise<boolean> {
  return take(db, "model", startOfDay(dayOf(new Date()), 1), settings.PORTAL_CHAT_MODEL_DAILY_LIMIT);
}

async function take(db: Database, key: string, endsAt: Date, most: number): Promise<boolean> {
  const taken = await db
    .insert(chatAllowances)
    .values({ key, endsAt, used: 1 })
    .onConflictDoUpdate({
      target: [chatAllowances.key, chatAllowances.endsAt],
      set: { used: sql`${chatAllowances.used} + 1` },
      setWhere: lt(chatAllowances.used, most),
    })
    .returning();
  return taken.length > 0;
}

export async function forgetOldAllowances({ db }: { db: Database }, now: Date): Promise<void> {
  await db.delete(chatAllowances).where(lte(chatAllowances.endsAt, now));
}
