/** What every step on an order has in common. */
import { eq, sql } from "drizzle-orm";
import { sendMessage } from "#api/common/messages/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { type NoticeKey, notice, Refusal } from "#contract/notices.ts";
import { type OrderState, type Side, workOrderLink } from "#contract/oversight/work-orders/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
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
  return db.transaction(async () => {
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
