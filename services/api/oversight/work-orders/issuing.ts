/** A new order, from a document's confirmed findings or from a complaint. */
import { and, eq, like, ne } from "drizzle-orm";
import type { z } from "zod";
import { unitOfCollected } from "#api/oversight/collecting/index.ts";
import { taskOfDocument } from "#api/oversight/tasks/index.ts";
import { type Document, documentToHold, documentToSee, listFindings } from "#api/review/documents/index.ts";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { OrderedFinding, workOrderEndpoints } from "#contract/oversight/work-orders/endpoints.ts";
import { ANSWERERS, DAYS_TO_CONCLUDE } from "#contract/oversight/work-orders/values.ts";
import type { Finding } from "#contract/review/documents/endpoints.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { complaints, workOrders } from "#schema/oversight/work-orders.ts";
import { checkChoice, unitsFor } from "./choices.ts";
import type { ComplaintRow } from "./complaints.ts";
import { openDocumentTo, openDocumentToOwner, sealComplaintFiles } from "./document-access.ts";
import { acceptingComplaint, orderChanged, type Told } from "./events.ts";
import { addEntry } from "./history.ts";
import { staffOf, unitRecipients } from "./sides.ts";
import { checkNotPassed, tell } from "./step.ts";

type OnFindings = z.output<typeof workOrderEndpoints.issue.input>;
type OnComplaint = z.output<typeof workOrderEndpoints.issueOnComplaint.input>;
type Grounds = { document?: Document; findings: OrderedFinding[]; complaint?: Omit<ComplaintRow, "orderId"> };

export function asOrdered({ id, location, quote, standard, risk, reason, suggestion }: Finding): OrderedFinding {
  return { id, location, quote, citation: standard.citation, risk, reason, suggestion };
}

async function confirmedFindings(db: Database, documentId: string): Promise<OrderedFinding[]> {
  return (await listFindings(db, documentId)).filter(({ decision }) => decision === "confirmed").map(asOrdered);
}

export async function subjectOf(
  { db, caller }: Context,
  documentId: string,
): Promise<OutputOf<typeof workOrderEndpoints.subject>> {
  const { id, title, institutionId, issuer, seal, seriesId } = await documentToSee(db, caller, documentId);
  const units = await unitsFor(db, caller);
  // What a reviewer uploaded belongs to their own institution, so its task or its heading must tell who issued it.
  const isOwn = institutionId === caller.institutionId;
  const knownId =
    (await unitOfCollected(db, seriesId)) ?? (isOwn ? (await taskOfDocument(db, id))?.unitId : institutionId);
  const unit = units.find((each) => (knownId ? each.id === knownId : each.name === issuer));
  return { id, title, unitId: unit?.id ?? null, isSealed: seal !== null, findings: await confirmedFindings(db, id) };
}

export function issueOnFindings(context: Context, order: OnFindings): Promise<string> {
  const { db, caller } = context;
  return db.transaction(async () => {
    await db.lock(`work orders of ${caller.institutionId}`);
    const document = await documentToHold(db, caller, order.documentId);
    const chosen = new Set(order.findingIds);
    const findings = (await confirmedFindings(db, document.id)).filter(({ id }) => chosen.has(id));
    if (findings.length < chosen.size) throw Refusal.ofField("findingIds", notice("order.findingUnconfirmed"));

    const isSameMatter = and(
      eq(workOrders.documentId, document.id),
      eq(workOrders.issuerId, caller.institutionId),
      eq(workOrders.unitId, order.unitId),
    );
    for (const { number, findings: taken } of await db
      .select()
      .from(workOrders)
      .where(and(isSameMatter, ne(workOrders.state, "closed")))) {
      const location = taken.find(({ id }) => chosen.has(id))?.location;
      if (location !== undefined)
        throw Refusal.ofField("findingIds", notice("order.findingTaken", { location, number }));
    }
    return issue(context, order, { document, findings });
  });
}

export async function issueOnComplaint(context: Context, order: OnComplaint): Promise<string> {
  if (!order.complaintId) return issueOnTold(context, order);
  const issued: string[] = [];
  async function issue(told: Told, fileIds: string[]): Promise<string> {
    issued.push(await issueOnTold(context, { ...order, ...told, fileIds: [...order.fileIds, ...fileIds] }));
    return only(issued);
  }
  await acceptingComplaint.publish(context, { context, id: order.complaintId, issue });
  return only(issued);
}

function issueOnTold(context: Context, order: OnComplaint & Told): Promise<string> {
  const { db, caller } = context;
  const { complainant, contact, wording, receivedOn, completedOn, dueOn } = order;
  const concludeBy = daysAfter(completedOn ?? receivedOn, DAYS_TO_CONCLUDE);
  const complaint = { complainant, contact, wording, receivedOn, concludeBy, completeBy: null };
  const today = dayOf(new Date());
  return db.transaction(async () => {
    if (receivedOn > today) throw Refusal.ofField("receivedOn", notice("order.dayAhead"));
    // A complaint that is already late must still be able to go out.
    if (dueOn > concludeBy && concludeBy >= today) {
      throw Refusal.ofField("dueOn", notice("order.afterConclusion", { day: concludeBy }));
    }
    await db.lock(`work orders of ${caller.institutionId}`);
    const document = order.documentId ? await documentToHold(db, caller, order.documentId) : undefined;
    return issue(context, order, { document, findings: [], complaint });
  });
}

async function issue(
  context: Context,
  { title, request, unitId, ownerId = context.caller.userId, dueOn, fileIds }: OnFindings | OnComplaint,
  { document, findings, complaint }: Grounds,
): Promise<string> {
  const { db, caller } = context;
  const issuerId = caller.institutionId;
  checkNotPassed("dueOn", dueOn);
  await checkChoice(db, caller, "unitId", unitId);
  await checkChoice(db, caller, "ownerId", ownerId);
  if (document?.stage === "draft" && ![issuerId, unitId].includes(document.institutionId)) {
    throw Refusal.ofField("unitId", notice("order.foreignDraft"));
  }
  const staff = await staffOf(db, unitId, ANSWERERS);
  if (staff.length === 0) throw Refusal.ofField("unitId", notice("order.unitUnstaffed"));

  const order = only(
    await db
      .insert(workOrders)
      .values({
        ...{ title, request, issuerId, ownerId, unitId, dueOn, findings },
        number: await nextNumber(db, issuerId),
        source: complaint ? "complaint" : "findings",
        documentId: document?.id,
        documentStage: document?.stage,
        // Whoever at the unit uploaded the document knows it best.
        handlerId: staff.find(({ id }) => id === document?.ownerId && id !== caller.userId)?.id,
      })
      .returning(),
  );
  if (complaint) await db.insert(complaints).values({ ...complaint, orderId: order.id });
  await addEntry(context, { ...order, sides: ["issuer"] }, { kind: "issued", day: dueOn, fileIds });
  if (complaint) await sealComplaintFiles(db, issuerId);
  await openDocumentTo(db, order, { institutionId: unitId });
  await openDocumentToOwner(db, order);
  await tell(context, await unitRecipients(db, order), "message.order.issued", order);
  await tell(context, [ownerId], "message.order.assigned", order);
  await orderChanged.publish(context, order);
  return order.id;
}

/** Call it under the issuer's lock. Orders are never deleted, so their count gives the next number. */
async function nextNumber(db: Database, issuerId: string): Promise<string> {
  const year = dayOf(new Date()).slice(0, 4);
  const issued = await db.$count(
    workOrders,
    and(eq(workOrders.issuerId, issuerId), like(workOrders.number, `${year}-%`)),
  );
  return `${year}-${String(issued + 1).padStart(4, "0")}`;
}
