/** What an order rests on, and what it was answered with, stays for as long as the order does. */
import { eq } from "drizzle-orm";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import { workOrderEntries, workOrders } from "#schema/oversight/work-orders.ts";

export async function keepOrderedDocument(db: Database, id: string): Promise<void> {
  const orders = await db.$count(workOrders, eq(workOrders.documentId, id));
  const answers = await db.$count(workOrderEntries, eq(workOrderEntries.revisionId, id));
  if (orders + answers > 0) throw new Refusal(notice("order.keepsDocument"));
}

/** Only the task knows which measure a spot check copied, and its report is where the orders are counted. */
export async function keepOrderedTask(db: Database, documentIds: readonly string[]): Promise<void> {
  if ((await db.$count(workOrders, isAnyOf(workOrders.documentId, documentIds))) > 0)
    throw new Refusal(notice("order.keepsTask"));
}
