/** An administrator acts on their own institution and those beneath it. Anything else is answered as not found. */
import { and, eq } from "drizzle-orm";
import { callerOfUser, type Institution, isAtOrBeneath, type User } from "#api/identity/accounts/index.ts";
import { type Caller, FIRST_QUOTA, isRootAdministrator } from "#contract/common/people.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import type { NewUser } from "#contract/oversight/administration/user-endpoints.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions, users } from "#schema/identity/accounts.ts";

/**
 * The transaction for every change to institutions and accounts. They take turns, so that a rule such as "one
 * administrator is left" still holds when it commits, and an administrator who was demoted meanwhile changes nothing.
 */
export function administer<T>({ db, caller }: Context, work: () => Promise<T>): Promise<T> {
  return inTurnWithAdministration(db, async () => {
    const current = await callerOfUser(db, caller.userId);
    if (!current?.power && !current?.roles.includes("administrator")) throw new Refusal(notice("access.denied"));
    return work();
  });
}

export function inTurnWithAdministration<T>(db: Context["db"], work: () => Promise<T>): Promise<T> {
  return db.transaction(async () => {
    await db.lock("administration");
    return work();
  });
}

export async function institutionToManage({ db, caller }: Context, id: string): Promise<Institution> {
  return found(
    await db
      .select()
      .from(institutions)
      .where(and(eq(institutions.id, id), isAtOrBeneath(institutions.id, caller.institutionId))),
  );
}

/** Whoever could change one of the three administrators could take their power, so none of them can, even their own. */
export async function userToManage(context: Context, id: string): Promise<User> {
  const user = await userToRead(context, id);
  if (user.power) throw new Refusal(notice("user.operatorOnly"));
  return user;
}

export async function userToRead({ db, caller }: Context, id: string): Promise<User> {
  return found(
    await db
      .select()
      .from(users)
      .where(and(eq(users.id, id), isAtOrBeneath(users.institutionId, caller.institutionId))),
  );
}

/** An institution's administrators get their quota from above, so they can raise neither their own nor each other's. */
export function mayRaiseQuota(caller: Caller, account: Pick<User, "institutionId" | "roles">): boolean {
  const isPeer = account.institutionId === caller.institutionId && account.roles.includes("administrator");
  return !isPeer || isRootAdministrator(caller);
}

/** What a system administrator makes starts as a drafter with their own files. More is the security administrator's to give. */
export function firstRightsFault(
  { power }: Caller,
  { roles, filePermission }: Pick<NewUser, "roles" | "filePermission">,
): "roles" | "filePermission" | undefined {
  if (!power) return undefined;
  if (roles.some((role) => role !== "drafter")) return "roles";
  return filePermission === 1 ? undefined : "filePermission";
}

export function firstQuotaFault(caller: Caller, account: NewUser): Notice | undefined {
  const isRaised = (account.quota ?? FIRST_QUOTA) > FIRST_QUOTA;
  return isRaised && !mayRaiseQuota(caller, account) ? notice("user.quotaFromAbove") : undefined;
}

export function found<Row>([row]: readonly Row[]): Row {
  if (!row) throw new Refusal(notice("record.notFound"));
  return row;
}

export function refuseIfOvertaken(saved: { version: number }, edit: { version: number; overwrite: boolean }): void {
  if (saved.version !== edit.version && !edit.overwrite)
    throw Refusal.ofField("overwrite", notice("administration.changed"));
}
