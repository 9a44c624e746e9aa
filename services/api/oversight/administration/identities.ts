/** A user name or a phone number leads to one account, in the whole system. */
import { eq } from "drizzle-orm";
import { findUserByName } from "#api/identity/accounts/index.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { institutions, users } from "#schema/identity/accounts.ts";

export async function userNameFault(db: Database, userName: string): Promise<Notice | undefined> {
  return (await findUserByName(db, userName)) && notice("user.userNameTaken");
}

export async function phoneFault(db: Database, phone: string | undefined): Promise<Notice | undefined> {
  const holder = phone ? await holderOfPhone(db, phone) : undefined;
  return holder && notice(holder.isTrial ? "user.phoneIsTrial" : "user.phoneTaken");
}

export async function holderOfPhone(
  db: Database,
  phone: string,
): Promise<{ id: string; isTrial: boolean } | undefined> {
  const [holder] = await db
    .select({ id: users.id, isTrial: institutions.isPersonal })
    .from(users)
    .innerJoin(institutions, eq(institutions.id, users.institutionId))
    .where(eq(users.phone, phone));
  return holder;
}
