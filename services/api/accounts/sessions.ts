import { createHash, randomBytes } from "node:crypto";
import { and, eq, gt, lte } from "drizzle-orm";
import type { Caller } from "#contract/values/people.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { institutions, sessions, users } from "#schema/accounts.ts";

/** Recording every request would cost a write to the disk each time. */
const RECORD_ACTIVITY_EVERY_MS = 20_000;

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

function idleSince({ settings }: Platform): Date {
  return new Date(Date.now() - settings.SESSION_IDLE_MINUTES * 60_000);
}

/** Gives the new session's token. */
export async function startSession(platform: Platform, userId: string): Promise<string> {
  const token = randomBytes(32).toString("base64url");
  await platform.db.delete(sessions).where(lte(sessions.lastSeenAt, idleSince(platform)));
  await platform.db.insert(sessions).values({ userId, tokenHash: hashOf(token) });
  return token;
}

export async function identify(platform: Platform, token: string): Promise<Caller | undefined> {
  const { db } = platform;
  const [found] = await db
    .select({
      sessionId: sessions.id,
      lastSeenAt: sessions.lastSeenAt,
      userId: users.id,
      userName: users.userName,
      roles: users.roles,
      filePermission: users.filePermission,
      institutionId: institutions.id,
      lineage: institutions.lineage,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .innerJoin(institutions, eq(institutions.id, users.institutionId))
    .where(and(eq(sessions.tokenHash, hashOf(token)), gt(sessions.lastSeenAt, idleSince(platform))));
  if (!found) return undefined;
  const { lastSeenAt, ...caller } = found;
  if (Date.now() - lastSeenAt.getTime() > RECORD_ACTIVITY_EVERY_MS) {
    await db.update(sessions).set({ lastSeenAt: new Date() }).where(eq(sessions.id, caller.sessionId));
  }
  return caller;
}

export async function endSession(db: Database, sessionId: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.id, sessionId));
}

export async function endSessionsOf(db: Database, userId: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.userId, userId));
}
