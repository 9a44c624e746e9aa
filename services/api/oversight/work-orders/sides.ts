/** Who has which part in a work order. Every query on orders goes through these conditions. */
import { and, eq, isNull, or, type SQL, sql } from "drizzle-orm";
import { membersOf } from "#api/identity/accounts/index.ts";
import { menuOf } from "#contract/common/menu.ts";
import { type Caller, holdsAny, type Role, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { ANSWERERS, SIDES, type Side } from "#contract/oversight/work-orders/values.ts";
import type { Database } from "#platform/database/index.ts";
import { workOrderExperts, workOrders } from "#schema/oversight/work-orders.ts";
import { documents } from "#schema/review/documents.ts";

export type Order = typeof workOrders.$inferSelect;
export type OrderWithSides = Order & { sides: Side[] };

export function sidesOf(caller: Caller): Record<Side, SQL<boolean>> {
  return { issuer: isIssuer(caller), unit: isUnit(caller), expert: isExpert(caller) };
}

export function hasAnySide(caller: Caller): SQL<boolean> {
  return sql`(${or(...Object.values(sidesOf(caller)))})`;
}

/** Where a complaint is about the issuer's own institution, only the owner has the issuer's part in what comes of it. */
function isIssuer({ userId, institutionId, roles }: Caller): SQL<boolean> {
  if (!holdsAny(roles, SUPERVISORS)) return sql`(1 = 0)`;
  const isOwnComplaint = or(
    and(eq(workOrders.source, "complaint"), eq(workOrders.unitId, institutionId)),
    sql`exists (select from ${documents} as sealed
      where sealed.id = ${workOrders.documentId} and sealed.institution_id = ${institutionId} and sealed.seal = 'owner')`,
  );
  return sql`(${eq(workOrders.issuerId, institutionId)} and (not ${isOwnComplaint} or ${eq(workOrders.ownerId, userId)}))`;
}

/** As with documents, file permission 1 gives only one's own: here, what one took up, or nobody has yet. */
function isUnit({ userId, institutionId, roles, filePermission }: Caller): SQL<boolean> {
  if (!holdsAny(roles, ANSWERERS)) return sql`(1 = 0)`;
  const seesAll = filePermission === 2 || holdsAny(roles, SUPERVISORS);
  const isTheirs = or(isNull(workOrders.handlerId), eq(workOrders.handlerId, userId));
  return sql`(${and(eq(workOrders.unitId, institutionId), seesAll ? undefined : isTheirs)})`;
}

export function isExpert({ userId }: Caller, only?: SQL): SQL<boolean> {
  return sql`(${workOrders.id} in
    (select ${workOrderExperts.orderId} from ${workOrderExperts} where ${and(eq(workOrderExperts.userId, userId), only)}))`;
}

/** An order in which the caller has no part is answered exactly like one that does not exist. */
export async function orderToSee(db: Database, caller: Caller, id: string): Promise<OrderWithSides> {
  const [found] = await db
    .select({ order: workOrders, ...sidesOf(caller) })
    .from(workOrders)
    .where(and(eq(workOrders.id, id), hasAnySide(caller)));
  if (!found) throw new Refusal(notice("record.notFound"));
  return { ...found.order, sides: SIDES.filter((side) => found[side]) };
}

/** An institution's people who hold one of these roles and can open a work order. */
export async function staffOf(
  db: Database,
  institutionId: string,
  roles: readonly Role[],
): Promise<{ id: string; name: string }[]> {
  const members = await membersOf(db, institutionId, roles);
  return members
    .filter((member) => menuOf(member).includes("/workOrder"))
    .map(({ id, displayName }) => ({ id, name: displayName }));
}

/** Whom to tell at the unit: its handler, or while there is none who can act, all who could take the order up. */
export async function unitRecipients(db: Database, { unitId, handlerId }: Order): Promise<string[]> {
  const staff = (await staffOf(db, unitId, ANSWERERS)).map(({ id }) => id);
  return handlerId && staff.includes(handlerId) ? [handlerId] : staff;
}
