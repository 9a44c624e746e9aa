/** What the operator does to accounts from the command line, where there is no caller. */
import { audit } from "#api/common/audit-writer/index.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { users } from "#schema/identity/accounts.ts";
import { createInstitution } from "./institutions.ts";
import { randomPassword } from "./passwords.ts";
import { clearAuthenticator, createUser, findUserByName, setGeneratedPassword, type User } from "./users.ts";

export const FIRST_USER_NAME = "admin";

/** On an empty database, creates the root institution and its administrator, and gives their password. */
export function createFirstAdministrator(db: Database, password = randomPassword()): Promise<string | undefined> {
  return db.transaction(async () => {
    await db.lock("first administrator");
    if ((await db.select({ id: users.id }).from(users).limit(1)).length > 0) return undefined;
    const root = await createInstitution(db, { name: "公平竞争审查机构", level: 1 });
    await createUser(db, {
      institutionId: root.id,
      userName: FIRST_USER_NAME,
      displayName: "系统管理员",
      roles: ["administrator"],
      filePermission: 2,
      password,
    });
    return password;
  });
}

/** Gives the new password, or undefined if there is no such user. It also clears their authenticator app. */
export async function resetPasswordOf(db: Database, userName: string): Promise<string | undefined> {
  const user = await findUserByName(db, userName);
  if (!user) return undefined;
  return db.transaction(async () => {
    const password = await setGeneratedPassword(db, user.id);
    await clearAuthenticator(db, user.id);
    await auditOperator(db, user, notice("audit.userResetByOperator", { name: user.userName }));
    return password;
  });
}

export function auditOperator(db: Database, { institutionId }: User, what: Notice): Promise<void> {
  const caller = { userId: null, userName: "", institutionId };
  return audit({ db, client: { address: "" }, caller }, "administration", what);
}
