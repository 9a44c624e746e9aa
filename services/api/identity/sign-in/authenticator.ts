/** Authenticator apps (TOTP, RFC 6238), and the recovery codes that stand in for a lost one. */
import { and, eq, isNull, ne, sql } from "drizzle-orm";
import { Secret, TOTP } from "otpauth";
import { clearAuthenticator, getUser, hashOfToken, type User } from "#api/identity/accounts/index.ts";
import { LOCKOUT } from "#contract/identity/sign-in/values.ts";
import { api } from "#contract/index.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { only } from "#platform/database/index.ts";
import { type Binding, type Context, handle, type PublicContext } from "#platform/http/binding.ts";
import { sessions, users } from "#schema/identity/accounts.ts";
import { lockNotice, saveTally, withFailure } from "./lockout.ts";
import { confirmCaller } from "./own-account.ts";
import { recordAttempt } from "./trail.ts";

const RECOVERY_CODES = 10;

export const authenticatorHandlers: Binding[] = [
  handle(api.signIn.ownAuthenticator, async (_, context) => {
    const user = await getUser(context.db, context.caller.userId);
    if (user.authenticatorKey) return { recoveryCodesLeft: user.recoveryCodeHashes.length };
    const key = await offeredKey(context);
    return { key, uri: new TOTP({ issuer: "fair-review", label: user.userName, secret: key }).toString() };
  }),

  // Both ask for the password, so that a screen that was left signed in is not enough.
  handle(api.signIn.addAuthenticator, async ({ password, code }, context) => {
    const { db, caller } = context;
    const user = await confirmCaller(context, password, "password");
    const authenticatorKey = await offeredKey(context);
    const authenticatorPeriod = periodOf(code, authenticatorKey);
    if (!authenticatorPeriod) throw Refusal.ofField("code", notice("authenticator.codeWrong"));
    // Each has 80 bits, so a quick hash is enough.
    const recoveryCodes = Array.from({ length: RECOVERY_CODES }, () => new Secret({ size: 10 }).base32);
    await db.transaction(async () => {
      const [added] = await db
        .update(users)
        .set({ authenticatorKey, authenticatorPeriod, recoveryCodeHashes: recoveryCodes.map(hashOfToken) })
        .where(and(eq(users.id, user.id), isNull(users.authenticatorKey)))
        .returning({ id: users.id });
      if (!added) throw new Refusal(notice("authenticator.changed"));
      // The other sessions gave no code.
      await db.delete(sessions).where(and(eq(sessions.userId, user.id), ne(sessions.id, caller.sessionId)));
      await recordAttempt(context, user, notice("audit.ownAuthenticatorAdded"));
    });
    return { recoveryCodes: recoveryCodes.map((each) => each.replace(/.{4}(?=.)/g, "$&-")) };
  }),

  handle(api.signIn.removeAuthenticator, async ({ password, code }, context) => {
    const user = await confirmCaller(context, password, "password");
    await spendAuthenticatorCode(context, user.id, code);
    await clearAuthenticator(context.db, user.id);
    await recordAttempt(context, user, notice("audit.ownAuthenticatorRemoved"));
  }),
];

/** Wrong codes count with wrong passwords, and only a finished sign-in clears the count, so starting again gains no tries. */
export async function spendAuthenticatorCode(context: PublicContext, userId: string, code: string): Promise<void> {
  const { db } = context;
  const fault = await db.transaction(async (): Promise<Notice | undefined> => {
    await db.lock(`password of ${userId}`);
    const user = await getUser(db, userId);
    const locked = lockNotice(user, "authenticator.locked");
    if (locked) {
      await recordAttempt(context, user, notice("audit.whileLocked"));
      return locked;
    }
    const spent = afterSpending(user, code);
    if (spent) {
      await db.update(users).set(spent).where(eq(users.id, userId));
      await recordAttempt(
        context,
        user,
        notice(spent.recoveryCodeHashes ? "audit.recoveryCodeUsed" : "audit.appCodeAccepted"),
      );
      return undefined;
    }
    const after = withFailure(user);
    await saveTally(db, user, after);
    await recordAttempt(context, user, notice("audit.wrongAppCode"));
    if (after.lockedUntil) await recordAttempt(context, user, notice("audit.lockedOutByCodes", LOCKOUT));
    return lockNotice(after, "authenticator.locked") ?? notice("authenticator.codeWrong");
  });
  // Thrown only now, since inside the transaction it would undo the count.
  if (fault) throw Refusal.ofField("code", fault);
}

/** The change to the account that uses this code up, if it is a good one. */
function afterSpending(user: User, code: string): Partial<User> | undefined {
  const period = user.authenticatorKey && periodOf(code, user.authenticatorKey);
  if (period && period > user.authenticatorPeriod) return { authenticatorPeriod: period };
  // Base 32 has no 0 or 1, so in a code that was copied by hand they are letters.
  const typed = hashOfToken(code.replaceAll("0", "O").replaceAll("1", "I"));
  const left = user.recoveryCodeHashes.filter((hash) => hash !== typed);
  return left.length < user.recoveryCodeHashes.length ? { recoveryCodeHashes: left } : undefined;
}

/** The half-minute that a code belongs to. A phone's clock may be one of them out. */
function periodOf(code: string, key: string): number | undefined {
  if (!/^\d{6}$/.test(code)) return undefined;
  const [totp, timestamp] = [new TOTP({ secret: key }), Date.now()];
  const delta = totp.validate({ token: code, timestamp, window: 1 });
  return delta === null ? undefined : totp.counter({ timestamp }) + delta;
}

/** A session keeps its key, so that reloading the page does not undo a scan. */
async function offeredKey({ db, caller }: Context): Promise<string> {
  const { key } = only(
    await db
      .update(sessions)
      .set({ offeredKey: sql`coalesce(${sessions.offeredKey}, ${new Secret().base32})` })
      .where(eq(sessions.id, caller.sessionId))
      .returning({ key: sql<string>`${sessions.offeredKey}` }),
  );
  return key;
}
