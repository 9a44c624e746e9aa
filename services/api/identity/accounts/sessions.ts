import { createHash, randomBytes } from "node:crypto";
import { and, eq, not, or, sql } from "drizzle-orm";
import { menuOf } from "#contract/common/menu.ts";
import type { Caller } from "#contract/common/people.ts";
import type { Database } from "#platform/database/index.ts";
import { lookUp } from "#platform/database/prepared.ts";
import type { Platform } from "#platform/index.ts";
import { institutions, sessions, users } from "#schema/identity/accounts.ts";

/** Recording every request would cost a write to the disk each time. */
const RECORD_ACTIVITY_EVERY_MS = 20_000;

export function randomToken(bytes = 32): string {
  return randomBytes(bytes).toString("base64url");
}

export function hashOfToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** A condition, to be run with the values of `limitsOf`. */
const IS_LIVE = sql`((${sessions.lastSeenAt} > ${sql.placeholder("activeSince")}
    or ${sessions.isRemembered} and ${sessions.createdAt} > ${sql.placeholder("keptSince")})
  and (${sessions.hasSecondFactor} or not ${sql.placeholder("needsSecondFactor")}))`;

/** Sessions are judged by today's settings, so that tightening one also ends those that it would not have allowed. */
function limitsOf({ settings }: Platform): Record<string, string | boolean> {
  const minutesAgo = (minutes: number): string => new Date(Date.now() - minutes * 60_000).toISOString();
  return {
    activeSince: minutesAgo(settings.SESSION_IDLE_MINUTES),
    keptSince: minutesAgo(settings.REMEMBER_ME_DAYS * 24 * 60),
    needsSecondFactor: settings.SMS_SECOND_FACTOR,
  };
}

/** Gives the new session's token. */
export async function startSession(platform: Platform, userId: string, isRemembered = false): Promise<string> {
  const token = randomToken();
  // While the setting is on, every way in passes the second factor.
  const hasSecondFactor = platform.settings.SMS_SECOND_FACTOR;
  await platform.db.delete(sessions).where(not(IS_LIVE)).execute(limitsOf(platform));
  await platform.db.insert(sessions).values({ userId, tokenHash: hashOfToken(token), isRemembered, hasSecondFactor });
  return token;
}

/** Who holds this token. Unless the call is passive, asking counts as activity and keeps the session alive. */
export async function identify(platform: Platform, token: string, isPassive = false): Promise<Caller | undefined> {
  const found = await findLive(platform, { tokenHash: hashOfToken(token) });
  if (found && !isPassive && Date.now() - found.lastSeenAt.getTime() > RECORD_ACTIVITY_EVERY_MS) {
    await platform.db.update(sessions).set({ lastSeenAt: new Date() }).where(eq(sessions.id, found.sessionId));
  }
  return found;
}

/** Whose session this is, if it still holds. Asking does not keep it alive, so an open socket never does. */
export function callerOfSession(platform: Platform, sessionId: string): Promise<Caller | undefined> {
  return findLive(platform, { id: sessionId });
}

/** The caller that a user would be if they signed in now, for work that is done on their behalf. */
export async function callerOfUser(db: Database, userId: string): Promise<Caller | undefined> {
  const [user] = await db
    .select(CALLER)
    .from(users)
    .innerJoin(institutions, eq(institutions.id, users.institutionId))
    .where(and(eq(users.id, userId), eq(users.isDisabled, false)));
  return user && { ...user, sessionId: "", menu: menuOf(user) };
}

const CALLER = {
  userId: users.id,
  userName: users.userName,
  roles: users.roles,
  hiddenMenus: users.hiddenMenus,
  filePermission: users.filePermission,
  institutionId: institutions.id,
  lineage: institutions.lineage,
};

const liveSession = lookUp((db) =>
  db
    .select({ ...CALLER, sessionId: sessions.id, lastSeenAt: sessions.lastSeenAt })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .innerJoin(institutions, eq(institutions.id, users.institutionId))
    .where(
      and(
        or(eq(sessions.tokenHash, sql.placeholder("tokenHash")), eq(sessions.id, sql.placeholder("id"))),
        IS_LIVE,
        eq(users.isDisabled, false),
      ),
    ),
);

async function findLive(
  platform: Platform,
  which: { tokenHash: string } | { id: string },
): Promise<(Caller & { lastSeenAt: Date }) | undefined> {
  const [found] = await liveSession(platform.db).execute({
    ...limitsOf(platform),
    tokenHash: null,
    id: null,
    ...which,
  });
  return found && { ...found, menu: menuOf(found) };
}

export async function endSession(db: Database, sessionId: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.id, sessionId));
}

export async function endSessionsOf(db: Database, userId: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.userId, userId));
}
