import { eq, sql } from "drizzle-orm";
import { cipherKey, findUserByName, type User } from "#api/identity/accounts/index.ts";
import { phone } from "#contract/credentials.ts";
import { LOCKOUT, maskPhone } from "#contract/identity/sign-in/values.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { decryptPassword } from "#contract/password-cipher.ts";
import type { Database } from "#platform/database/index.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { unknownNames } from "#schema/identity/sign-in.ts";
import { isRightPassword } from "./password-queue.ts";
import { findUserByPhone } from "./phones.ts";
import { recordAttempt } from "./trail.ts";

type Tally = Pick<User, "failedSignIns" | "lockedUntil">;

type Attempt = {
  /** A user name or a phone number. */
  userName: string;
  encrypted: string;
  /** The field that a refusal is about, and what to say there if the password is wrong. */
  field: string;
  ifWrong: Notice;
};

export function lockNotice(
  { lockedUntil }: Tally,
  key: "login.locked" | "authenticator.locked" = "login.locked",
): Notice | undefined {
  const minutes = Math.ceil(((lockedUntil?.getTime() ?? 0) - Date.now()) / 60_000);
  return minutes > 0 ? notice(key, { minutes }) : undefined;
}

/** Gives the account whose password this is. Every check of a password comes here, so every wrong one counts. */
export async function checkPassword(context: PublicContext, attempt: Attempt): Promise<User> {
  const { db } = context;
  const { encrypted, field, ifWrong } = attempt;
  // However a number is spelt it has one tally, whether or not it has an account.
  const { data: number } = phone.safeParse(attempt.userName);
  const userName = number ?? attempt.userName;
  const findUser = async (): Promise<User | undefined> =>
    (await findUserByName(db, attempt.userName)) ?? (number ? findUserByNumber(db, number) : undefined);
  const password = decryptPassword(encrypted, await cipherKey(db)) ?? "";
  const claimed = await findUser();
  const isRight = await isRightPassword(context, password, claimed?.passwordHash);

  // The slow part is done. Verdicts are given one at a time, so guesses that arrive together still get only five.
  const verdict = await db.transaction(async (): Promise<User | Notice> => {
    await db.lock(`password of ${claimed?.id ?? userName.toLowerCase()}`);
    const user = await findUser();
    const who = user ?? (number ? maskPhone(number) : userName);
    const before = user ?? (await tallyOfUnknown(db, userName));
    const locked = lockNotice(before);
    if (locked) {
      await recordAttempt(context, who, notice(user ? "audit.whileLocked" : "audit.unknownAccount"));
      return locked;
    }
    if (user && isRight && user.passwordHash === claimed?.passwordHash) return user;

    const after = withFailure(before);
    await saveTally(db, user ?? userName, after);
    await recordAttempt(context, who, notice(user ? "audit.wrongPassword" : "audit.unknownAccount"));
    if (user && after.lockedUntil) await recordAttempt(context, user, notice("audit.lockedOut", LOCKOUT));
    return lockNotice(after) ?? ifWrong;
  });

  // Thrown only now, since inside the transaction it would undo the count.
  if ("key" in verdict) throw Refusal.ofField(field, verdict);
  return verdict;
}

/** A user name may itself be a number, and then it comes first. */
async function findUserByNumber(db: Database, number: string): Promise<User | undefined> {
  return (await findUserByName(db, number)) ?? findUserByPhone(db, number);
}

export function withFailure({ failedSignIns }: Tally): Tally {
  return failedSignIns + 1 < LOCKOUT.failures
    ? { failedSignIns: failedSignIns + 1, lockedUntil: null }
    : { failedSignIns: 0, lockedUntil: new Date(Date.now() + LOCKOUT.minutes * 60_000) };
}

async function tallyOfUnknown(db: Database, name: string): Promise<Tally> {
  const [tally] = await db.select().from(unknownNames).where(sql`${unknownNames.name} = lower(${name})`);
  return tally ?? { failedSignIns: 0, lockedUntil: null };
}

export async function saveTally(db: Database, who: User | string, tally: Tally): Promise<void> {
  if (typeof who === "string") {
    await db
      .insert(unknownNames)
      .values({ name: sql`lower(${who})`, ...tally })
      .onConflictDoUpdate({ target: unknownNames.name, set: tally });
  } else await db.update(users).set(tally).where(eq(users.id, who.id));
}
