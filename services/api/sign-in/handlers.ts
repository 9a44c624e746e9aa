import {
  cipherKey,
  endSession,
  findUserByName,
  getInstitution,
  matchesHash,
  startSession,
  type User,
} from "#api/accounts/index.ts";
import type { LoginResult } from "#contract/endpoints/sign-in.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices/index.ts";
import { decryptPassword } from "#contract/password-cipher.ts";
import { roleNames } from "#contract/values/people.ts";
import { TENANT_ID } from "#contract/values/wire.ts";
import { type Binding, handle, handlePublic } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";

export const handlers: Binding[] = [
  handlePublic(api.signIn.cipherKey, (_, { db }) => cipherKey(db)),

  handlePublic(api.signIn.withPassword, async ({ loginName, loginPassword }, context) => {
    const user = await findUserByName(context.db, loginName);
    const password = decryptPassword(loginPassword, await cipherKey(context.db)) ?? "";
    if (!(await matchesHash(password, user?.passwordHash)) || !user)
      throw Refusal.ofField("loginPassword", notice("login.failed"));
    return signIn(context, user);
  }),

  handle(api.signIn.signOut, (_, { db, caller }) => endSession(db, caller.sessionId)),
];

async function signIn(platform: Platform, user: User): Promise<LoginResult> {
  const institution = await getInstitution(platform.db, user.institutionId);
  return {
    token: await startSession(platform, user.id),
    userId: user.id,
    userName: user.userName,
    tenantId: TENANT_ID,
    loginPostInfo: { orgId: institution.id, orgName: institution.name },
    uiasRoleList: user.roles.map((roleCode) => ({ roleCode, roleName: roleNames[roleCode].zh })),
  };
}
