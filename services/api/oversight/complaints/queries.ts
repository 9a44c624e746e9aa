/** Who reads a received complaint, and what they are shown. */
import { and, desc, eq, inArray, isNull, or, type SQL, sql } from "drizzle-orm";
import { getInstitution } from "#api/identity/accounts/index.ts";
import { sidesOf } from "#api/oversight/work-orders/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Progress, ReceivedComplaint } from "#contract/oversight/complaints/endpoints.ts";
import { UNSCREENED } from "#contract/oversight/complaints/values.ts";
import type { Database } from "#platform/database/index.ts";
import { type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import { files } from "#schema/common/files.ts";
import { complaintFiles, complaintSteps, receivedComplaints as received } from "#schema/oversight/complaints.ts";
import { complaints, workOrders } from "#schema/oversight/work-orders.ts";

export type Received = typeof received.$inferSelect;

export const IS_UNSCREENED = inArray(received.state, [...UNSCREENED]);

function hasOrder(matching: SQL): SQL {
  return sql`exists (select from ${workOrders} where ${eq(workOrders.id, received.orderId)} and ${matching})`;
}

export const IS_REPLY_DUE = and(eq(received.state, "accepted"), hasOrder(eq(workOrders.state, "closed")));

/** For a supervisor. Once it has an order, a complaint is kept to those who have the issuer's part in that. */
export function readableBy(caller: Caller): SQL | undefined {
  return and(
    eq(received.institutionId, caller.institutionId),
    or(isNull(received.orderId), hasOrder(sidesOf(caller).issuer)),
  );
}

/** In a transaction, it also holds the complaint. */
export async function complaintToSee(db: Database, caller: Caller, id: string): Promise<Received> {
  const [found] = await db
    .select()
    .from(received)
    .where(and(eq(received.id, id), readableBy(caller)))
    .for("update");
  if (!found) throw new Refusal(notice("record.notFound"));
  return found;
}

/** Those that are still being screened come first. */
export async function listComplaints(db: Database, caller: Caller, paging: Paging): Promise<Page<Received>> {
  const records = await db
    .select()
    .from(received)
    .where(readableBy(caller))
    .orderBy(desc(IS_UNSCREENED), desc(received.createdAt))
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  return { records, total: await db.$count(received, readableBy(caller)) };
}

export async function progressOf(db: Database, complaint: Received): Promise<Progress> {
  const { id, subject, state, receivedOn, institutionId, orderId } = complaint;
  const steps = await db
    .select()
    .from(complaintSteps)
    .where(eq(complaintSteps.complaintId, id))
    .orderBy(complaintSteps.at);
  const [checked] = orderId ? await db.select().from(complaints).where(eq(complaints.orderId, orderId)) : [];
  return {
    ...{ subject, state, receivedOn },
    receiverName: (await getInstitution(db, institutionId)).name,
    concludeBy: checked?.concludeBy ?? null,
    steps: steps.map((step) => ({ ...step, at: step.at.toISOString() })),
  };
}

export async function describeComplaint(db: Database, complaint: Received): Promise<ReceivedComplaint> {
  return {
    ...complaint,
    ...(await progressOf(db, complaint)),
    isReplyDue: (await db.$count(received, and(eq(received.id, complaint.id), IS_REPLY_DUE))) > 0,
    files: await db
      .select({ id: files.id, name: files.name })
      .from(complaintFiles)
      .innerJoin(files, eq(files.id, complaintFiles.fileId))
      .where(eq(complaintFiles.complaintId, complaint.id))
      .orderBy(files.createdAt),
  };
}
