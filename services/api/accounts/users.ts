import { eq, sql } from "drizzle-orm";
import { type Database, only } from "#platform/database/index.ts";
import { users } from "#schema/accounts.ts";
import { hashPassword } from "./passwords.ts";
import { endSessionsOf } from "./sessions.ts";

export type User = typeof users.$inferSelect;
type NewUser = Omit<typeof users.$inferInsert, "passwordHash"> & { password?: string };

export async function getUser(db: Database, id: string): Promise<User> {
  return only(await db.select().from(users).where(eq(users.id, id)));
}

export async function findUserByName(db: Database, userName: string): Promise<User | undefined> {
  const [user] = await db.select().from(users).where(sql`lower(${users.userName}) = lower(${userName})`);
  return user;
}

export async function createUser(db: Database, { password, ...user }: NewUser): Promise<User> {
  const passwordHash = password === undefined ? null : await hashPassword(password);
  return only(
    await db
      .insert(users)
      .values({ ...user, passwordHash })
      .returning(),
  );
}

/** Whoever knew the old password is signed out. */
export async function setPassword(db: Database, userId: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  await db.atomically(async () => {
    await db.update(users).set({ passwordHash }).where(eq(users.id, userId));
    await endSessionsOf(db, userId);
  });
}
