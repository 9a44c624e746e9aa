/** How an institution learns what was done to it. */

import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { getInstitution, getUser, membersOf, type User } from "#api/identity/accounts/index.ts";
import { type Role, roleNames } from "#contract/common/people.ts";
import { type Notice, notice } from "#contract/notices.ts";
import { userLink } from "#contract/oversight/administration/values.ts";
import type { Context } from "#platform/http/binding.ts";

type Deed = "created" | "reset" | "waysIn" | "changed" | "invited" | "handedOver" | "keyMade";

const MOST_NAMED = 10;

/** The entry goes in the log of the institution that was acted on, so that it reads it as well as those above. */
export function auditIn(context: Context, institutionId: string, what: Notice, link?: string): Promise<void> {
  return audit({ ...context, caller: { ...context.caller, institutionId } }, "administration", what, link);
}

export function auditAccount(context: Context, { id, institutionId }: User, what: Notice): Promise<void> {
  return auditIn(context, institutionId, what, userLink(id));
}

/**
 * Whoever controls an account can read its institution's drafts. So when an administrator from above comes by one, the
 * institution's administrators are told, or all of its users if it has none. Call it before the change, which might
 * otherwise choose who hears of it.
 */
export async function tellIfBeneath(
  context: Context,
  deed: Deed,
  accounts: readonly { institutionId: string; userName: string }[],
): Promise<void> {
  const { db, caller } = context;
  const beneath = new Set(
    accounts.map(({ institutionId }) => institutionId).filter((id) => id !== caller.institutionId),
  );
  if (beneath.size === 0) return;
  const { name: office } = await getInstitution(db, caller.institutionId);
  const { displayName: actor } = await getUser(db, caller.userId);
  for (const id of beneath) {
    const all = accounts.filter(({ institutionId }) => institutionId === id).map(({ userName }) => userName);
    const names = listed(all.slice(0, MOST_NAMED)) + (all.length > MOST_NAMED ? `… (${all.length})` : "");
    const administrators = await membersOf(db, id, ["administrator"]);
    const told = administrators.length > 0 ? administrators : await membersOf(db, id);
    await sendMessage(
      context,
      told.map((user) => user.id),
      {
        what: notice(`message.above.${deed}`, { office, actor, names }),
        link:
          administrators.length > 0 && !context.settings.SEPARATE_ADMINISTRATORS
            ? "/userManage/audit?kind=administration"
            : "/message",
      },
    );
  }
}

/** A notice's parameter is the same in both languages, so lists and roles are written as Chinese records write them. */
export function listed(names: readonly string[]): string {
  return names.join("、") || "—";
}

export function listedRoles(roles: readonly Role[]): string {
  return listed(roles.map((role) => roleNames[role].zh));
}
