import { eq } from "drizzle-orm";
import type { User } from "#api/accounts/index.ts";
import { notice, Refusal } from "#contract/notices/index.ts";
import { maskPhone } from "#contract/values/sign-in.ts";
import type { Database } from "#platform/database/index.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { users } from "#schema/accounts.ts";
import { recordAttempt } from "./trail.ts";

export async function findUserByPhone(db: Database, phone: string): Promise<User | undefined> {
  const [user] = await db.select().from(users).where(eq(users.phone, phone));
  return user;
}

/** Call it only once a code has proved the phone, since its refusal tells that the number has an account. */
export function bindPhone(context: PublicContext, user: User, phone: string): Promise<void> {
  const { db } = context;
  return db.atomically(async () => {
    const holder = await findUserByPhone(db, phone);
    if (holder && holder.id !== user.id) throw Refusal.ofField("phone", notice("phone.inUse"));
    await db.update(users).set({ phone }).where(eq(users.id, user.id));
    await recordAttempt(context, user, notice("audit.ownPhoneBound", { phone: maskPhone(phone) }));
  });
}
