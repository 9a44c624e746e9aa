/** Shows an issuer what a step on a complaint would send out, by taking the step and rolling it back. */

import { eq } from "drizzle-orm";
import { documentToSee } from "#api/review/documents/index.ts";
import type { OutgoingStep, WorkOrder } from "#contract/oversight/work-orders/endpoints.ts";
import type { Side } from "#contract/oversight/work-orders/values.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { isConfidential } from "./complaints.ts";
import { addNote, askExpert } from "./discussion.ts";
import { findDocument, isShared } from "./document-access.ts";
import { issueOnComplaint, issueOnFindings } from "./issuing.ts";
import { describeOrder } from "./queries.ts";
import { orderToSee } from "./sides.ts";
import { closeOrder, sendBack } from "./supervising.ts";
import { urge } from "./urging.ts";

class Rollback extends Error {
  readonly order: WorkOrder;

  constructor(order: WorkOrder) {
    super("A preview is never committed");
    this.order = order;
  }
}

export async function previewStep(context: Context, step: OutgoingStep): Promise<WorkOrder | null> {
  const { db, caller } = context;
  if (!(await concernsComplaint(context, step))) return null;
  const reader: Side = step.step === "askExpert" ? "expert" : "unit";
  try {
    return await db.transaction(async () => {
      const id = await take(context, step);
      const order = only(await db.select().from(workOrders).where(eq(workOrders.id, id)));
      const document = await findDocument(db, order.documentId);
      const shared = document && isShared(order, document) ? document : undefined;
      const shown = await describeOrder(db, caller, { ...order, sides: [reader] }, shared);
      throw new Rollback({ ...shown, isWaitingForCaller: reader === "expert" || order.state === "open" });
    });
  } catch (error) {
    if (error instanceof Rollback) return error.order;
    throw error;
  }
}

async function concernsComplaint({ db, caller }: Context, step: OutgoingStep): Promise<boolean> {
  if (step.step === "issueOnComplaint") return true;
  if (step.step === "issue") return (await documentToSee(db, caller, step.documentId)).seal !== null;
  if (step.step === "addNote" && step.isInternal) return false;
  return isConfidential(db, await orderToSee(db, caller, step.id));
}

/** Gives the order's id. */
async function take(context: Context, step: OutgoingStep): Promise<string> {
  if (step.step === "issue") return issueOnFindings(context, step);
  if (step.step === "issueOnComplaint") return issueOnComplaint(context, step);
  if (step.step === "sendBack") await sendBack(context, step);
  else if (step.step === "close") await closeOrder(context, step);
  else if (step.step === "addNote") await addNote(context, step);
  else if (step.step === "urge") await urge(context, step);
  else await askExpert(context, step);
  return step.id;
}
