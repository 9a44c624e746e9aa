import { cipherKey, getInstitution, setGeneratedPassword, type User } from "#api/identity/accounts/index.ts";
import { notice } from "#contract/notices.ts";
import type { IssuedPassword } from "#contract/oversight/administration/user-endpoints.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { refuseOneself } from "./account-state.ts";
import { auditAccount, tellIfBeneath } from "./oversight.ts";
import { administer, userToManage } from "./scope.ts";

export function resetPasswords(context: Context, ids: readonly string[]): Promise<IssuedPassword[]> {
  return administer(context, async () => {
    const accounts: User[] = [];
    for (const id of new Set(ids.map((each) => each.toLowerCase()))) {
      const user = await userToManage(context, id);
      refuseOneself(context, user);
      await auditAccount(context, user, notice("audit.userPasswordReset", { name: user.userName }));
      accounts.push(user);
    }
    await tellIfBeneath(context, "reset", accounts);
    return issuePasswords(context.db, accounts);
  });
}

export async function issuePasswords(db: Database, accounts: readonly User[]): Promise<IssuedPassword[]> {
  const key = await cipherKey(db);
  const issued: IssuedPassword[] = [];
  for (const { id, userName, displayName, institutionId } of accounts) {
    const password = encryptPassword(await setGeneratedPassword(db, id), key);
    const { name: institutionName } = await getInstitution(db, institutionId);
    issued.push({ id, userName, displayName, institutionName, password });
  }
  return issued;
}
