import { eq, sql } from "drizzle-orm";
import type { User } from "#api/identity/accounts/index.ts";
import { maskPhone } from "#contract/identity/sign-in/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { recordAttempt } from "./trail.ts";

export async function findUserByPhone(db: Database, phone: string): Promise<User | undefined> {
  const [user] = await db.select().from(users).where(eq(users.phone, phone));
  return user;
}

/** Call it only once a code has proved the phone, since its refusal tells that the number has an account. */
export function bindPhone(context: PublicContext, user: User, phone: string): Promise<void> {
  const { db } = context;
  return db.transaction(async () => {
    const holder = await findUserByPhone(db, phone);
    if (holder && holder.id !== user.id) throw Refusal.ofField("phone", notice("phone.inUse"));
    // A new version, so that an administrator's open form does not put the old number back unnoticed.
    await db
      .update(users)
      .set({ phone, version: sql`${users.version} + 1` })
      .where(eq(users.id, user.id));
    await recordAttempt(context, user, notice("audit.ownPhoneBound", { phone: maskPhone(phone) }));
  });
}
