import { type Duty, holdsAny } from "#contract/common/people.ts";
import type { Settings } from "#contract/settings.ts";
import type { users } from "#schema/identity/accounts.ts";

type Account = Pick<
  typeof users.$inferSelect,
  "roles" | "power" | "passwordHash" | "passwordSetAt" | "isPasswordIssued" | "authenticatorKey"
>;

const DAY_MS = 86_400_000;

/** It is worked out for every call, so it holds however the session began, and for one that began before the setting. */
export function dutyOf(account: Account, signedInAt: Date, settings: Settings): Duty | undefined {
  const { PASSWORD_MAX_DAYS: days, PASSWORD_CHANGE_FIRST } = settings;
  // A password that expires while its user is at work interrupts them only a day later.
  const judgedAt = Math.max(signedInAt.getTime(), Date.now() - DAY_MS);
  const hasExpired = days > 0 && account.passwordSetAt.getTime() + days * DAY_MS < judgedAt;
  // The operator has seen the passwords of all three administrators.
  const changesFirst = PASSWORD_CHANGE_FIRST || account.power !== null;
  if (account.passwordHash && (hasExpired || (changesFirst && account.isPasswordIssued))) return "password";
  return !account.authenticatorKey && needsAuthenticator(account, settings) ? "authenticator" : undefined;
}

function needsAuthenticator({ roles, power }: Pick<Account, "roles" | "power">, settings: Settings): boolean {
  return holdsAny(power ? ["administrator"] : roles, settings.AUTHENTICATOR_ROLES);
}
