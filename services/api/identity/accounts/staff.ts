import { and, arrayContains, arrayOverlaps, eq, not, sql } from "drizzle-orm";
import type { MenuPath } from "#contract/common/menu.ts";
import type { Role } from "#contract/common/people.ts";
import type { Database } from "#platform/database/index.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import { users } from "#schema/identity/accounts.ts";

/** The ids of those at each institution who hold one of the roles and have the screen. One with nobody is left out. */
export async function staffAt(
  db: Database,
  institutionIds: readonly string[],
  roles: readonly Role[],
  screen: MenuPath,
): Promise<Map<string, string[]>> {
  const rows = await db
    .select({ id: users.institutionId, staff: sql<string>`string_agg(${users.id}::text, ',')` })
    .from(users)
    .where(
      and(
        isAnyOf(users.institutionId, institutionIds),
        eq(users.isDisabled, false),
        arrayOverlaps(users.roles, [...roles]),
        not(arrayContains(users.hiddenMenus, [screen])),
      ),
    )
    .groupBy(users.institutionId);
  return new Map(rows.map(({ id, staff }) => [id, staff.split(",")]));
}
