import { getInstitution, hasQuotaExpired, membersOf, type User } from "#api/identity/accounts/index.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";

const MOST_NAMES = 3;

/** What a user with no analyses left is told: why, and whom to ask. */
export async function adviceAtZero(db: Database, user: User): Promise<Notice> {
  // An administrator's own quota is raised from above.
  const { parentId } = await getInstitution(db, user.institutionId);
  const names = await nearestAdministrators(
    db,
    (user.roles.includes("administrator") && parentId) || user.institutionId,
  );
  if (!names) return notice("quota.askService");
  return user.quotaExpiresOn && hasQuotaExpired(user)
    ? notice("quota.expired", { names, day: user.quotaExpiresOn })
    : notice("quota.usedUp", { names });
}

/** Those of the institution, or else of the nearest one above that has any. A trial account has none. */
async function nearestAdministrators(db: Database, institutionId: string): Promise<string | undefined> {
  const { name, parentId, isPersonal } = await getInstitution(db, institutionId);
  if (isPersonal) return undefined;
  const administrators = await membersOf(db, institutionId, ["administrator"]);
  const names = administrators.slice(0, MOST_NAMES).map(({ displayName }) => displayName);
  if (names.length > 0) return `${names.join("、")}（${name}）`;
  return parentId ? nearestAdministrators(db, parentId) : undefined;
}
