import { createHash, randomBytes } from "node:crypto";
import { and, eq, not, type SQL, sql } from "drizzle-orm";
import { menuOf } from "#contract/common/menu.ts";
import type { Caller } from "#contract/common/people.ts";
import { powersOf } from "#contract/common/powers.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { institutions, sessions, users } from "#schema/identity/accounts.ts";
import { secondSteps } from "#schema/identity/sign-in.ts";
import { dutyOf } from "./duties.ts";

/** Recording every request would cost a write to the disk each time. */
const RECORD_ACTIVITY_EVERY_MS = 20_000;

export function randomToken(bytes = 32): string {
  return randomBytes(bytes).toString("base64url");
}

export function hashOfToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Sessions are judged by today's settings, so that tightening one also ends those that it would not have allowed. */
function isLive({ settings }: Platform): SQL {
  const minutesAgo = (minutes: number): string => new Date(Date.now() - minutes * 60_000).toISOString();
  return sql`((${sessions.lastSeenAt} > ${minutesAgo(settings.SESSION_IDLE_MINUTES)}
      or ${sessions.isRemembered} and ${sessions.createdAt} > ${minutesAgo(settings.REMEMBER_ME_DAYS * 24 * 60)})
    and (${sessions.hasSecondFactor} or not ${settings.SMS_SECOND_FACTOR}))`;
}

/** Gives the new session's token. */
export async function startSession(platform: Platform, userId: string, isRemembered = false): Promise<string> {
  const token = randomToken();
  // While the setting is on, every way in passes the second factor.
  const hasSecondFactor = platform.settings.SMS_SECOND_FACTOR;
  await platform.db.delete(sessions).where(not(isLive(platform)));
  await platform.db.insert(sessions).values({ userId, tokenHash: hashOfToken(token), isRemembered, hasSecondFactor });
  return token;
}

/** Who holds this token. Unless the call is passive, asking counts as activity and keeps the session alive. */
export async function identify(platform: Platform, token: string, isPassive = false): Promise<Caller | undefined> {
  const found = await findLive(platform, eq(sessions.tokenHash, hashOfToken(token)));
  if (found && !isPassive && Date.now() - found.lastSeenAt.getTime() > RECORD_ACTIVITY_EVERY_MS) {
    await platform.db.update(sessions).set({ lastSeenAt: new Date() }).where(eq(sessions.id, found.sessionId));
  }
  return found;
}

/** Whose session this is, if it still holds. Asking does not keep it alive, so an open socket never does. */
export function callerOfSession(platform: Platform, sessionId: string): Promise<Caller | undefined> {
  return findLive(platform, eq(sessions.id, sessionId));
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
  power: users.power,
  hiddenMenus: users.hiddenMenus,
  filePermission: users.filePermission,
  institutionId: institutions.id,
  lineage: institutions.lineage,
  isTrial: institutions.isPersonal,
};

async function findLive(platform: Platform, which: SQL): Promise<(Caller & { lastSeenAt: Date }) | undefined> {
  const [found] = await platform.db
    .select({
      ...CALLER,
      sessionId: sessions.id,
      lastSeenAt: sessions.lastSeenAt,
      signedInAt: sessions.createdAt,
      account: users,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .innerJoin(institutions, eq(institutions.id, users.institutionId))
    .where(and(which, isLive(platform), eq(users.isDisabled, false)));
  if (!found) return undefined;
  const { account, signedInAt, ...caller } = found;
  const administers = powersOf(caller, platform.settings).length > 0;
  const menu = menuOf(caller).filter((path) => administers || path !== "/userManage");
  return { ...caller, menu, duty: dutyOf(account, signedInAt, platform.settings) };
}

export async function endSession(db: Database, sessionId: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.id, sessionId));
}

/** Sign-ins that await their second step end too. */
export async function endSessionsOf(db: Database, userId: string): Promise<void> {
  await db.delete(secondSteps).where(eq(secondSteps.userId, userId));
  await db.delete(sessions).where(eq(sessions.userId, userId));
}
