import { and, eq, ne } from "drizzle-orm";
import { getUser, type Handover } from "#api/identity/accounts/index.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { ANSWERERS } from "#contract/oversight/work-orders/values.ts";
import type { Platform } from "#platform/index.ts";
import { workOrderExperts, workOrders } from "#schema/oversight/work-orders.ts";
import { setExpert } from "./discussion.ts";
import { openDocumentToOwner, passSealedDocuments } from "./document-access.ts";
import { staffOf } from "./sides.ts";
import { tell, updateOrder } from "./step.ts";

/** Closed orders keep the names of those who worked on them. */
export async function handOverOrders(
  platform: Platform,
  { fromUserId, toUserId, institutionId }: Handover,
): Promise<void> {
  const { db } = platform;
  const { roles } = await getUser(db, toUserId);
  const isLive = ne(workOrders.state, "closed");

  // An owner who is no reviewer could not even open the order, so it then goes to a colleague who is one.
  const reviewers = await staffOf(db, institutionId, SUPERVISORS);
  const ownerId = reviewers.some(({ id }) => id === toUserId)
    ? toUserId
    : (reviewers.find(({ id }) => id !== fromUserId)?.id ?? toUserId);
  if (ownerId !== toUserId) await passSealedDocuments(db, toUserId, ownerId);
  const owned = and(isLive, eq(workOrders.ownerId, fromUserId), eq(workOrders.issuerId, institutionId));
  for (const order of await db.select().from(workOrders).where(owned)) {
    if (!reviewers.some(({ id }) => id === ownerId))
      throw Refusal.ofField("toUserId", notice("user.successorNotReviewer"));
    await openDocumentToOwner(db, await updateOrder(db, order.id, { ownerId }));
    await tell(platform, [ownerId], "message.order.assigned", order);
  }

  const handlerId = holdsAny(roles, ANSWERERS) ? toUserId : null;
  const handled = and(isLive, eq(workOrders.handlerId, fromUserId), eq(workOrders.unitId, institutionId));
  for (const order of await db.select().from(workOrders).where(handled)) {
    await updateOrder(db, order.id, { handlerId });
    if (handlerId) await tell(platform, [handlerId], "message.order.assigned", order);
  }

  const awaited = and(eq(workOrderExperts.userId, fromUserId), eq(workOrderExperts.isAwaited, true));
  for (const { orderId } of await db.delete(workOrderExperts).where(awaited).returning()) {
    const [order] = await db
      .select()
      .from(workOrders)
      .where(and(isLive, eq(workOrders.id, orderId)));
    if (!order || !roles.includes("expert")) continue;
    await setExpert(db, { orderId, userId: toUserId, isAwaited: true });
    await tell(platform, [toUserId], "message.order.expertAsked", order);
  }
}
