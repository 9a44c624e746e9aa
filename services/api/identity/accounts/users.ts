import { and, arrayOverlaps, eq, isNotNull, isNull, or, sql } from "drizzle-orm";
import { dayOf } from "#contract/common/calendar.ts";
import type { Role } from "#contract/common/people.ts";
import { type Database, only } from "#platform/database/index.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { GENERATED_COST, hashPassword, randomPassword } from "./passwords.ts";
import { endSessionsOf } from "./sessions.ts";

export type User = typeof users.$inferSelect;
type NewUser = Omit<typeof users.$inferInsert, "passwordHash"> & { password?: string };

export async function getUser(db: Database, id: string): Promise<User> {
  return only(await db.select().from(users).where(eq(users.id, id)));
}

export function hasQuotaExpired({ quotaExpiresOn }: User): boolean {
  return quotaExpiresOn !== null && quotaExpiresOn < dayOf(new Date());
}

export function usableQuota(user: User): number {
  return hasQuotaExpired(user) ? 0 : user.quota;
}

export async function findUserByName(db: Database, userName: string): Promise<User | undefined> {
  const [user] = await db.select().from(users).where(sql`lower(${users.userName}) = lower(${userName})`);
  return user;
}

/** An institution's users who can sign in and take part in its work: all of them, or those who hold one of these roles. */
export function membersOf(db: Database, institutionId: string, roles?: readonly Role[]): Promise<User[]> {
  const holding = roles && arrayOverlaps(users.roles, [...roles]);
  return db
    .select()
    .from(users)
    .where(and(eq(users.institutionId, institutionId), eq(users.isDisabled, false), isNull(users.power), holding))
    .orderBy(users.displayName);
}

export async function createUser(db: Database, { password, ...user }: NewUser): Promise<User> {
  const passwordHash = password === undefined ? null : await hashPassword(password);
  return only(
    await db
      .insert(users)
      .values({ ...user, passwordHash, isPasswordIssued: password !== undefined })
      .returning(),
  );
}

/** Whoever knew the old password is signed out, and a lock on the account is lifted. */
export async function setPassword(db: Database, userId: string, password: string, remembered = 0): Promise<void> {
  const passwordHash = await hashPassword(password);
  const before = await getUser(db, userId);
  const outgoing = before.passwordHash && !before.isPasswordIssued ? [before.passwordHash] : [];
  const recentPasswordHashes = [...new Set([passwordHash, ...outgoing, ...before.recentPasswordHashes])].slice(
    0,
    remembered,
  );
  await replaceHash(db, userId, { passwordHash, recentPasswordHashes, isPasswordIssued: false });
}

/** The same with a new random password, which it gives. */
export async function setGeneratedPassword(db: Database, userId: string): Promise<string> {
  const password = randomPassword();
  await replaceHash(db, userId, { passwordHash: await hashPassword(password, GENERATED_COST), isPasswordIssued: true });
  return password;
}

async function replaceHash(db: Database, userId: string, password: Partial<User>): Promise<void> {
  await db.transaction(async () => {
    await db
      .update(users)
      .set({ ...password, passwordSetAt: new Date(), failedSignIns: 0, lockedUntil: null })
      .where(eq(users.id, userId));
    await endSessionsOf(db, userId);
  });
}

/** Whoever is signed in with the lost phone is signed out. */
export async function clearAuthenticator(db: Database, userId: string): Promise<void> {
  await db.transaction(async () => {
    await db.update(users).set({ authenticatorKey: null, recoveryCodeHashes: [] }).where(eq(users.id, userId));
    await endSessionsOf(db, userId);
  });
}

/** The root's administrators who can sign in, by role or by one of the three powers. */
export async function allRootAdministrators(db: Database): Promise<User[]> {
  const rows = await db
    .select({ user: users })
    .from(users)
    .innerJoin(institutions, eq(institutions.id, users.institutionId))
    .where(
      and(
        isNull(institutions.parentId),
        eq(institutions.isPersonal, false),
        eq(users.isDisabled, false),
        or(arrayOverlaps(users.roles, ["administrator"]), isNotNull(users.power)),
      ),
    );
  return rows.map(({ user }) => user);
}

/** The ids of those who look after the installation itself. */
export async function rootAdministrators(db: Database): Promise<string[]> {
  return (await allRootAdministrators(db)).filter(({ power }) => !power || power === "system").map(({ id }) => id);
}
