/** The result of reviewing a unit's revised text, set against what the order asked. */
import { and, desc, eq, ne } from "drizzle-orm";
import { compareFindings, type Document, listFindings } from "#api/review/documents/index.ts";
import { isPending } from "#contract/common/findings.ts";
import type { Revision } from "#contract/oversight/work-orders/endpoints.ts";
import type { Fate } from "#contract/oversight/work-orders/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { workOrderEntries, workOrders } from "#schema/oversight/work-orders.ts";
import { findDocument } from "./document-access.ts";
import { asOrdered } from "./issuing.ts";
import type { Order } from "./sides.ts";
import { tell } from "./step.ts";

/**
 * The unit can decide on the findings of its own documents, so no decision hides anything here: an ordered finding
 * that was since rejected or removed counts as unverified, and rejected findings in the revised text are listed too.
 */
export async function describeRevision(db: Database, order: Order, revised: Document): Promise<Revision> {
  const { id, title, status } = revised;
  if (status !== "reviewed" && status !== "partial")
    return { id, title, status, isUnlike: false, ordered: [], others: [] };

  const { gone, remaining, isUnlike } = order.documentId
    ? await compareFindings(db, { id: order.documentId }, revised)
    : { gone: [], remaining: [], isUnlike: false };
  const standing = remaining.filter(({ before }) => order.findings.some((finding) => finding.id === before.id));
  const ordered = order.findings.map(({ id: findingId, location, quote }) => {
    const kept = standing.find(({ before }) => before.id === findingId);
    const fate: Fate = kept ? "remaining" : gone.some((each) => each.id === findingId) ? "gone" : "unverified";
    return { id: findingId, location, quote: kept?.after?.quote ?? quote, fate };
  });
  const others = (await listFindings(db, id))
    .filter((finding) => !standing.some(({ after }) => after?.id === finding.id))
    .map((finding) => ({ ...asOrdered(finding), decision: finding.decision, source: finding.source }));
  // A complaint's document may be the complainant's letter, which no revision resembles.
  return { id, title, status, isUnlike: isUnlike && order.source === "findings", ordered, others };
}

/** Keeps the review that the issuer judged the standing answer by, since the unit can go on changing its document. */
export async function keepRevision(db: Database, order: Order): Promise<void> {
  if (order.state !== "answered") return;
  const [answer] = await db
    .select()
    .from(workOrderEntries)
    .where(and(eq(workOrderEntries.orderId, order.id), eq(workOrderEntries.kind, "answered")))
    .orderBy(desc(workOrderEntries.at))
    .limit(1);
  const revised = answer && (await findDocument(db, answer.revisionId));
  if (!revised || isPending(revised.status)) return;
  await db
    .update(workOrderEntries)
    .set({ keptRevision: await describeRevision(db, order, revised) })
    .where(eq(workOrderEntries.id, answer.id));
}

export async function announceRevision(platform: Platform, { id }: Document): Promise<void> {
  const [found] = await platform.db
    .select({ order: workOrders })
    .from(workOrderEntries)
    .innerJoin(workOrders, eq(workOrders.id, workOrderEntries.orderId))
    .where(and(eq(workOrderEntries.revisionId, id), ne(workOrders.state, "closed")));
  if (found) await tell(platform, [found.order.ownerId], "message.order.revisionAnalysed", found.order);
}
