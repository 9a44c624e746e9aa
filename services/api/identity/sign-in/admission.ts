import { eq } from "drizzle-orm";
import { getInstitution, startSession, type User } from "#api/identity/accounts/index.ts";
import { spendTrialAllowance } from "#api/identity/trials/index.ts";
import { roleNames } from "#contract/common/people.ts";
import { TENANT_ID } from "#contract/common/wire.ts";
import type { LoginResult } from "#contract/identity/sign-in/endpoints.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { only } from "#platform/database/index.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { lockNotice } from "./lockout.ts";
import { recordAttempt } from "./trail.ts";

const PROOFS = ["passwordHash", "authenticatorKey", "oidcSubject"] as const;

/** Whoever asks has proved by now that the account is theirs, and so may be told why it is closed. */
export async function requireOpen(context: PublicContext, user: User): Promise<void> {
  const reason = user.isDisabled ? notice("login.disabled") : lockNotice(user);
  if (!reason) return;
  await recordAttempt(context, user, notice(user.isDisabled ? "audit.whileDisabled" : "audit.whileLocked"));
  throw new Refusal(reason);
}

/** Where every way of signing in ends, through `afterFirstProof`. `user` is the account as it was when the proof was checked. */
export async function admit(context: PublicContext, user: User, how: Notice, remember = false): Promise<LoginResult> {
  const { db, settings } = context;
  await requireOpen(context, user);
  const institution = await getInstitution(db, user.institutionId);
  if (institution.isPersonal) await spendTrialAllowance(context, user.id, "calls");
  const rememberDays = remember ? settings.REMEMBER_ME_DAYS : 0;

  const token = await db.transaction(async () => {
    const current = only(
      await db.update(users).set({ failedSignIns: 0, lockedUntil: null }).where(eq(users.id, user.id)).returning(),
    );
    // A change of password ends every session, so one that is just being made must not slip past it.
    // The same goes for a new authenticator, and for a link to single sign-on that is taken away.
    if (PROOFS.some((proof) => current[proof] !== user[proof])) throw new Refusal(notice("login.startAgain"));
    await recordAttempt(context, user, how);
    return startSession(context, user.id, rememberDays > 0);
  });

  return {
    token,
    userId: user.id,
    userName: user.userName,
    tenantId: TENANT_ID,
    loginPostInfo: { orgId: institution.id, orgName: institution.name },
    uiasRoleList: user.roles.map((roleCode) => ({ roleCode, roleName: roleNames[roleCode].zh })),
    rememberDays,
  };
}
