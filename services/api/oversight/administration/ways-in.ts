/** An account's authenticator app and single sign-on. As with a password, administrators cannot change their own here. */
import { and, eq, ne } from "drizzle-orm";
import { clearAuthenticator, endSessionsOf, type User } from "#api/identity/accounts/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Context } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { refuseOneself } from "./account-state.ts";
import { auditAccount, tellIfBeneath } from "./oversight.ts";
import { administer, userToManage } from "./scope.ts";

export function clearAuthenticatorOf(context: Context, id: string): Promise<void> {
  return administer(context, async () => {
    const user = await userToChange(context, id);
    await clearAuthenticator(context.db, id);
    await auditAccount(context, user, notice("audit.userAuthenticatorCleared", { name: user.userName }));
  });
}

export function linkOidc(context: Context, id: string, subject: string | undefined): Promise<void> {
  const { db, settings } = context;
  const issuer = settings.OIDC_ISSUER;
  return administer(context, async () => {
    const user = await userToChange(context, id);
    if (!issuer) throw new Refusal(notice("oidc.notSetUp"));
    const rivals = subject && and(eq(users.oidcIssuer, issuer), eq(users.oidcSubject, subject), ne(users.id, id));
    if (rivals && (await db.$count(users, rivals)) > 0) throw Refusal.ofField("subject", notice("oidc.taken"));
    await db
      .update(users)
      .set({ oidcIssuer: subject ? issuer : null, oidcSubject: subject ?? null })
      .where(eq(users.id, id));
    if (user.oidcSubject && user.oidcSubject !== subject) await endSessionsOf(db, id);
    await auditAccount(context, user, notice("audit.userOidcLinked", { name: user.userName, subject: subject ?? "—" }));
  });
}

async function userToChange(context: Context, id: string): Promise<User> {
  const user = await userToManage(context, id);
  refuseOneself(context, user);
  await tellIfBeneath(context, "waysIn", [user]);
  return user;
}
