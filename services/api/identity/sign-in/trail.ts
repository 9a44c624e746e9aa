import { audit } from "#api/common/audit-writer/index.ts";
import type { User } from "#api/identity/accounts/index.ts";
import type { Notice } from "#contract/notices.ts";
import type { PublicContext } from "#platform/http/binding.ts";

/** A line in the audit log about an account, or about a name or number that has none. */
export function recordAttempt(context: PublicContext, who: User | string, what: Notice): Promise<void> {
  const caller =
    typeof who === "string"
      ? { userId: null, userName: who, institutionId: null }
      : { userId: who.id, userName: who.userName, institutionId: who.institutionId };
  return audit({ ...context, caller }, "sign-in", what);
}
