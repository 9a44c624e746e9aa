/** The complaint behind an order, which only the issuer reads. */
import { eq } from "drizzle-orm";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { complaints } from "#schema/oversight/work-orders.ts";
import { findDocument } from "./document-access.ts";
import type { Order, OrderWithSides } from "./sides.ts";

export type ComplaintRow = typeof complaints.$inferSelect;

export async function findComplaint(db: Database, orderId: string): Promise<ComplaintRow | undefined> {
  const [complaint] = await db.select().from(complaints).where(eq(complaints.orderId, orderId));
  return complaint;
}

/**
 * Whatever this user writes or attaches may give a complainant away: they are the issuer, and the order is on a
 * complaint or on a complaint's document.
 */
export async function isConfidential(db: Database, { source, sides, documentId }: OrderWithSides): Promise<boolean> {
  return sides.includes("issuer") && (source === "complaint" || Boolean((await findDocument(db, documentId))?.seal));
}

/** A complaint that was recorded late has a later deadline from the start, which may stay or be brought forward. */
export async function checkWithinComplaint(db: Database, order: Order, dueOn: string): Promise<void> {
  const complaint = await findComplaint(db, order.id);
  if (complaint && dueOn > complaint.concludeBy && dueOn > order.dueOn)
    throw Refusal.ofField("dueOn", notice("order.extendFirst", { day: complaint.concludeBy }));
}
