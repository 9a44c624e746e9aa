/** The issuer's steps on an order that has gone out. */

import { eq } from "drizzle-orm";
import type { z } from "zod";
import { revokeGrants } from "#api/review/documents/index.ts";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { workOrderEndpoints } from "#contract/oversight/work-orders/endpoints.ts";
import { DAYS_TO_CONCLUDE } from "#contract/oversight/work-orders/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { complaints } from "#schema/oversight/work-orders.ts";
import { checkChoice } from "./choices.ts";
import { type ComplaintRow, checkWithinComplaint, findComplaint, isConfidential } from "./complaints.ts";
import { openDocumentToOwner } from "./document-access.ts";
import { orderChanged } from "./events.ts";
import { addEntry } from "./history.ts";
import { keepRevision } from "./revisions.ts";
import { unitRecipients } from "./sides.ts";
import { checkNotPassed, takeStep, tell, updateOrder } from "./step.ts";

type Input<Name extends keyof typeof workOrderEndpoints> = z.output<(typeof workOrderEndpoints)[Name]["input"]>;

export function changeOrder(context: Context, { ownerId, dueOn, text, ...target }: Input<"change">): Promise<void> {
  const { db, caller } = context;
  return takeStep(context, target, { sides: ["issuer"] }, async (order) => {
    const isMoved = dueOn !== order.dueOn;
    const isReassigned = ownerId !== order.ownerId;
    if (!isMoved && !isReassigned && !text) return;
    if (isMoved) checkNotPassed("dueOn", dueOn);
    await checkWithinComplaint(db, order, dueOn);
    if (isReassigned) await checkChoice(db, caller, "ownerId", ownerId);
    const changed = await updateOrder(db, order.id, { ownerId, dueOn });
    // On a complaint the remark is a working note, and the unit learns only what has changed.
    const isRemarkInternal = text !== "" && (await isConfidential(db, order));
    if (isMoved || isReassigned || !isRemarkInternal)
      await addEntry(context, order, {
        kind: "changed",
        text: isRemarkInternal ? "" : text,
        day: isMoved ? dueOn : null,
        namedUserId: isReassigned ? ownerId : null,
      });
    if (isRemarkInternal) await addEntry(context, order, { kind: "note", audience: "issuer", text });
    if (isMoved) await tell(context, await unitRecipients(db, order), "message.order.moved", changed);
    if (isReassigned) {
      await openDocumentToOwner(db, changed);
      await tell(context, [ownerId], "message.order.assigned", changed);
    }
  });
}

export function sendBack(context: Context, { dueOn, text, ...target }: Input<"sendBack">): Promise<void> {
  const { db } = context;
  return takeStep(context, target, { sides: ["issuer"], state: "answered" }, async (order) => {
    checkNotPassed("dueOn", dueOn);
    await checkWithinComplaint(db, order, dueOn);
    await keepRevision(db, order);
    const reopened = await updateOrder(db, order.id, { state: "open", handling: null, dueOn });
    await addEntry(context, order, { kind: "sent-back", text, day: dueOn });
    await tell(context, await unitRecipients(db, order), "message.order.sentBack", reopened);
  });
}

/** Also without an answer: a check may be stopped, or passed to another department. */
export function closeOrder(context: Context, { outcome, text, ...target }: Input<"close">): Promise<void> {
  const { db } = context;
  return takeStep(context, target, { sides: ["issuer"] }, async (order) => {
    const { id, documentId, ownerId } = order;
    await keepRevision(db, order);
    await updateOrder(db, id, { state: "closed", outcome, closedAt: new Date() });
    await addEntry(context, order, { kind: "closed", outcome, text });
    if (documentId) await revokeGrants(db, { reason: "work-order", causeId: id }, documentId);
    await tell(context, [ownerId, ...(await unitRecipients(db, order))], "message.order.closed", order);
    await orderChanged.publish(context, order);
  });
}

export function moveComplaint(context: Context, move: Input<"moveComplaint">): Promise<void> {
  const { db } = context;
  const { id, step, day, text, official } = move;
  return takeStep(context, { id }, { sides: ["issuer"] }, async (order) => {
    const complaint = await findComplaint(db, id);
    if (!complaint) throw new Refusal(notice("record.notFound"));
    await db.update(complaints).set(deadlinesAfter(move, complaint)).where(eq(complaints.orderId, id));
    await updateOrder(db, id, {});
    await addEntry(context, order, { kind: step, audience: "issuer", day, text, official });
  });
}

function deadlinesAfter({ step, day }: Input<"moveComplaint">, complaint: ComplaintRow): Partial<ComplaintRow> {
  const checkFrom = (earliest: string): void => {
    if (day < earliest) throw Refusal.ofField("day", notice("order.dayTooEarly", { day: earliest }));
  };
  switch (step) {
    case "completion-asked":
      checkNotPassed("day", day);
      return { completeBy: day };
    case "completed": {
      if (!complaint.completeBy) throw new Refusal(notice("order.noCompletionAsked"));
      if (day > dayOf(new Date())) throw Refusal.ofField("day", notice("order.dayAhead"));
      checkFrom(complaint.receivedOn);
      // The sixty days run from when the material is complete. An extension beyond them still holds.
      const counted = daysAfter(day, DAYS_TO_CONCLUDE);
      return { completeBy: null, ...(counted > complaint.concludeBy && { concludeBy: counted }) };
    }
    case "extended":
      checkFrom(daysAfter(complaint.concludeBy, 1));
      return { concludeBy: day };
  }
}
