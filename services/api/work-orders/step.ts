/** What every step on an order has in common. */
import { and, eq, ne, sql } from "drizzle-orm";
import { grantDocument, revokeGrants } from "#api/documents/index.ts";
import { sendMessage } from "#api/messages/index.ts";
import { type NoticeKey, notice, Refusal } from "#contract/notices/index.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { type OrderState, type Side, workOrderLink } from "#contract/values/work-orders.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import { documents } from "#schema/documents.ts";
import { workOrders } from "#schema/work-orders.ts";
import { type Order, type OrderWithSides, orderToSee } from "./sides.ts";

type Target = { id: string; version?: number; overwrite?: boolean };
/** Without `state`, any but closed will do. */
type Needs = { sides: readonly Side[]; state?: OrderState };

const WRONG_STATE = { open: "order.isOpen", answered: "order.isAnswered", closed: "order.isClosed" } as const;

/** Runs `perform` in one transaction that holds the order, if the caller may take this step on it now. */
export function takeStep(
  { db, caller }: Context,
  { id, version, overwrite }: Target,
  { sides, state }: Needs,
  perform: (order: OrderWithSides) => Promise<void>,
): Promise<void> {
  return db.atomically(async () => {
    await db.select({ id: workOrders.id }).from(workOrders).where(eq(workOrders.id, id)).for("update");
    const order = await orderToSee(db, caller, id);
    if (!sides.some((side) => order.sides.includes(side))) throw new Refusal(notice("access.denied"));
    if (state ? order.state !== state : order.state === "closed") throw new Refusal(notice(WRONG_STATE[order.state]));
    if (version && version !== order.version && !overwrite) throw Refusal.ofField("overwrite", notice("order.changed"));
    await perform(order);
  });
}

export async function updateOrder(db: Database, id: string, changes: Partial<Order>): Promise<Order> {
  const next = { ...changes, version: sql`${workOrders.version} + 1`, remindedOn: null };
  return only(await db.update(workOrders).set(next).where(eq(workOrders.id, id)).returning());
}

export function checkNotPassed(field: string, deadline: string): void {
  if (deadline < dayOf(new Date())) throw Refusal.ofField(field, notice("order.dayPassed"));
}

/** Opens the order's document until the order is closed. */
export async function openDocumentTo(
  db: Database,
  { id, documentId }: Order,
  grantee: { userId: string } | { institutionId: string },
): Promise<void> {
  if (!documentId) return;
  await grantDocument(db, { reason: "work-order", causeId: id, documentId, ...grantee });
  await closeForeignDraft(db, documentId);
}

/** A measure that is put back to a draft is no longer open through an order between two other institutions. */
export async function closeForeignDraft(db: Database, documentId: string): Promise<void> {
  const isForeign = and(
    ne(workOrders.issuerId, documents.institutionId),
    ne(workOrders.unitId, documents.institutionId),
  );
  const orders = await db
    .select({ causeId: workOrders.id })
    .from(workOrders)
    .innerJoin(documents, eq(documents.id, workOrders.documentId))
    .where(and(eq(documents.id, documentId), eq(documents.stage, "draft"), isForeign));
  for (const { causeId } of orders) await revokeGrants(db, { reason: "work-order", causeId }, documentId);
}

type News = Extract<NoticeKey, `message.order.${string}`>;

/** Nobody is told of their own step. */
export function tell(
  platform: Platform & { caller?: { userId: string } },
  userIds: readonly string[],
  key: News,
  { id, number, title, dueOn }: Order,
): Promise<void> {
  const others = userIds.filter((userId) => userId !== platform.caller?.userId);
  return sendMessage(platform, others, {
    what: { key, params: { number, title, day: dueOn } },
    link: workOrderLink(id),
  });
}
