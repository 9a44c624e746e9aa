import { and, count, eq, type SQL, sql } from "drizzle-orm";
import { isOverdue } from "#api/oversight/work-orders/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { HANDLINGS, VERIFICATION_OUTCOMES } from "#contract/oversight/work-orders/values.ts";
import type { ReportFigures } from "#contract/reporting/reports/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { documents } from "#schema/review/documents.ts";

/**
 * Counts the institution's own orders that meet `which`. A handling counts only once its order is closed: until then
 * it is the unit's word. `confirmed` is a condition on the documents that have a confirmed finding.
 */
export async function countOrders(
  db: Database,
  { institutionId }: Caller,
  which: SQL | undefined,
  confirmed: SQL | undefined,
): Promise<ReportFigures["orders"]> {
  const isOwn = eq(workOrders.issuerId, institutionId);
  const hasOrder = sql`exists (select from ${workOrders} where ${and(isOwn, eq(workOrders.documentId, documents.id))})`;
  return {
    ...(await countStates(db, and(isOwn, which))),
    documentsWithout: await db.$count(documents, and(confirmed, sql`not ${hasOrder}`)),
  };
}

export async function countStates(
  db: Database,
  which: SQL | undefined,
): Promise<Omit<ReportFigures["orders"], "documentsWithout">> {
  const { state, handling, outcome } = workOrders;
  const rows = await db
    .select({ state, handling, outcome, orders: count() })
    .from(workOrders)
    .where(which)
    .groupBy(state, handling, outcome);
  const tally = (holds: (row: (typeof rows)[number]) => boolean): number =>
    rows.filter(holds).reduce((sum, { orders }) => sum + orders, 0);
  return {
    open: tally((row) => row.state === "open"),
    overdue: await db.$count(workOrders, and(which, isOverdue())),
    answered: tally((row) => row.state === "answered"),
    closed: tally((row) => row.state === "closed"),
    byHandling: Object.fromEntries(
      HANDLINGS.map((each) => [each, tally((row) => row.state === "closed" && row.handling === each)]),
    ),
    byOutcome: Object.fromEntries(VERIFICATION_OUTCOMES.map((each) => [each, tally((row) => row.outcome === each)])),
  };
}
