/** Notes and experts' opinions: the steps that leave an order where it stands. */
import type { z } from "zod";
import type { workOrderEndpoints } from "#contract/oversight/work-orders/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { workOrderExperts } from "#schema/oversight/work-orders.ts";
import { checkChoice } from "./choices.ts";
import { isConfidential } from "./complaints.ts";
import { openDocumentTo, sealComplaintFiles } from "./document-access.ts";
import { addEntry } from "./history.ts";
import { unitRecipients } from "./sides.ts";
import { takeStep, tell } from "./step.ts";

type Note = z.output<typeof workOrderEndpoints.addNote.input>;
type Question = z.output<typeof workOrderEndpoints.askExpert.input>;
type Opinion = z.output<typeof workOrderEndpoints.giveOpinion.input>;

export function addNote(context: Context, { id, text, fileIds, isInternal: isMarked }: Note): Promise<void> {
  return takeStep(context, { id }, { sides: isMarked ? ["issuer"] : ["issuer", "unit"] }, async (order) => {
    const isInternal = isMarked ?? (await isConfidential(context.db, order));
    await addEntry(context, order, { kind: "note", audience: isInternal ? "issuer" : "all", text, fileIds });
    if (fileIds.length > 0 && order.source === "complaint") await sealComplaintFiles(context.db, order.issuerId);
    const isForUnit = !isInternal && order.sides.includes("issuer");
    const readers = [order.ownerId, ...(isForUnit ? await unitRecipients(context.db, order) : [])];
    await tell(context, readers, "message.order.note", order);
  });
}

export function askExpert(context: Context, { id, expertId, text }: Question): Promise<void> {
  const { db, caller } = context;
  return takeStep(context, { id }, { sides: ["issuer"] }, async (order) => {
    await checkChoice(db, caller, "expertId", expertId);
    await setExpert(db, { orderId: id, userId: expertId, isAwaited: true });
    await openDocumentTo(db, order, { userId: expertId });
    await addEntry(context, order, { kind: "expert-asked", audience: "experts", namedUserId: expertId, text });
    await tell(context, [expertId], "message.order.expertAsked", order);
  });
}

export function giveOpinion(context: Context, { id, text, fileIds }: Opinion): Promise<void> {
  return takeStep(context, { id }, { sides: ["expert"] }, async (order) => {
    await setExpert(context.db, { orderId: id, userId: context.caller.userId, isAwaited: false });
    await addEntry(context, order, { kind: "opinion", audience: "experts", text, fileIds });
    await tell(context, [order.ownerId], "message.order.opinion", order);
  });
}

export async function setExpert(db: Database, expert: typeof workOrderExperts.$inferInsert): Promise<void> {
  await db
    .insert(workOrderExperts)
    .values(expert)
    .onConflictDoUpdate({
      target: [workOrderExperts.userId, workOrderExperts.orderId],
      set: { isAwaited: expert.isAwaited },
    });
}
