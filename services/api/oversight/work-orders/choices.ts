/** Whom an issuer can name in an order. The same lists fill the forms and check what comes back. */
import { and, arrayOverlaps, eq, inArray, sql } from "drizzle-orm";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { menuOf } from "#contract/common/menu.ts";
import { type Caller, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { staffOf } from "./sides.ts";

type Named = { id: string; name: string };

export function unitsFor(db: Database, { institutionId }: Caller): Promise<Named[]> {
  return db
    .select({ id: institutions.id, name: institutions.name })
    .from(institutions)
    .where(isAtOrBeneath(institutions.id, institutionId))
    .orderBy(sql`cardinality(${institutions.lineage})`, institutions.name);
}

export function ownersFor(db: Database, { institutionId }: Caller): Promise<Named[]> {
  return staffOf(db, institutionId, SUPERVISORS);
}

/** A county seldom has experts of its own, so it may also ask those of the institutions above. */
export async function expertsFor(db: Database, { lineage }: Caller): Promise<Named[]> {
  const experts = await db
    .select({ user: users, institution: institutions.name })
    .from(users)
    .innerJoin(institutions, eq(institutions.id, users.institutionId))
    .where(
      and(
        inArray(users.institutionId, [...lineage]),
        arrayOverlaps(users.roles, ["expert"]),
        eq(users.isDisabled, false),
      ),
    )
    .orderBy(users.displayName);
  return experts
    .filter(({ user }) => menuOf(user).includes("/workOrder"))
    .map(({ user, institution }) => ({ id: user.id, name: `${user.displayName}（${institution}）` }));
}

const CHOICES = {
  unitId: { list: unitsFor, missing: "order.unitMissing" },
  ownerId: { list: ownersFor, missing: "order.ownerMissing" },
  expertId: { list: expertsFor, missing: "order.expertMissing" },
} as const;

export async function checkChoice(
  db: Database,
  caller: Caller,
  field: keyof typeof CHOICES,
  chosen: string,
): Promise<void> {
  const { list, missing } = CHOICES[field];
  if (!(await list(db, caller)).some(({ id }) => id === chosen)) throw Refusal.ofField(field, notice(missing));
}
