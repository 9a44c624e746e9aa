import type { z } from "zod";
import { cipherKey, createUser, type User } from "#api/identity/accounts/index.ts";
import { filePermissionNames } from "#contract/common/people.ts";
import { newPassword } from "#contract/credentials.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { IssuedPassword, NewUser, userEndpoints } from "#contract/oversight/administration/user-endpoints.ts";
import { decryptPassword } from "#contract/password-cipher.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { departmentNamed } from "./departments.ts";
import { phoneFault, userNameFault } from "./identities.ts";
import { auditAccount, listedRoles, tellIfBeneath } from "./oversight.ts";
import { issuePasswords } from "./passwords.ts";
import { administer, firstQuotaFault, firstRightsFault, institutionToManage } from "./scope.ts";

type Create = typeof userEndpoints.create;

export async function addUser(
  context: Context,
  { password: encrypted, ...fields }: z.output<Create["input"]>,
): Promise<z.input<Create["output"]>> {
  const { db } = context;
  const password = encrypted && (await chosenPassword(db, encrypted));
  return administer(context, async () => {
    await institutionToManage(context, fields.institutionId);
    const phone = await phoneFault(db, fields.phone);
    if (phone) throw Refusal.ofField("phone", phone);
    const userName = await userNameFault(db, fields.userName);
    if (userName) throw Refusal.ofField("userName", userName);
    const quota = firstQuotaFault(context.caller, fields);
    if (quota) throw Refusal.ofField("quota", quota);
    const beyond = context.caller.power && password ? "password" : firstRightsFault(context.caller, fields);
    if (beyond) throw Refusal.ofField(beyond, notice("user.forSecurity"));

    await tellIfBeneath(context, "created", [fields]);
    const user = await openAccount(context, fields, password);
    return { id: user.id, passwords: password ? [] : await firstPasswords(db, [user]) };
  });
}

/** One that awaits the security administrator gets its password from them too. */
export function firstPasswords(db: Database, accounts: readonly User[]): Promise<IssuedPassword[]> {
  return issuePasswords(
    db,
    accounts.filter(({ isDisabled }) => !isDisabled),
  );
}

/** The caller has checked the fields, and told the institution. A system administrator alone makes no account that works. */
export async function openAccount(
  context: Context,
  { department, ...fields }: NewUser,
  password?: string,
): Promise<User> {
  const departmentId = await departmentNamed(context, fields.institutionId, department);
  const user = await createUser(context.db, {
    ...fields,
    departmentId,
    password,
    isDisabled: context.caller.power !== null,
  });
  const rights = {
    name: user.userName,
    roles: listedRoles(user.roles),
    permission: filePermissionNames[user.filePermission].zh,
  };
  await auditAccount(context, user, notice("audit.userCreated", rights));
  return user;
}

async function chosenPassword(db: Database, encrypted: string): Promise<string> {
  const { data } = newPassword.safeParse(decryptPassword(encrypted, await cipherKey(db)));
  if (!data) throw Refusal.ofField("password", notice("password.rules"));
  return data;
}
