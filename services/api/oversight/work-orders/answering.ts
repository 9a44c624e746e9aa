/** The unit's steps. */
import type { z } from "zod";
import { createDocuments, grantDocument } from "#api/review/documents/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { workOrderEndpoints } from "#contract/oversight/work-orders/endpoints.ts";
import { REVISED } from "#contract/oversight/work-orders/values.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { findDocument, openDocumentTo } from "./document-access.ts";
import { orderChanged } from "./events.ts";
import { addEntry } from "./history.ts";
import type { Order } from "./sides.ts";
import { takeStep, tell, updateOrder } from "./step.ts";

type Answer = z.output<typeof workOrderEndpoints.answer.input>;

export function takeUp(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return takeStep(context, { id }, { sides: ["unit"], state: "open" }, async (order) => {
    if (order.handlerId === caller.userId) return;
    await updateOrder(db, id, { handlerId: caller.userId });
    await openDocumentTo(db, order, { userId: caller.userId });
    await addEntry(context, order, { kind: "taken" });
  });
}

export function answer(
  context: Context,
  { id, handling, text, fileIds, revisedFileId, noStateSecrets }: Answer,
): Promise<void> {
  const { db, caller } = context;
  return takeStep(context, { id }, { sides: ["unit"], state: "open" }, async (order) => {
    if (handling === REVISED && !revisedFileId) throw Refusal.ofField("revisedFileId", notice("order.revisionMissing"));
    if (revisedFileId && !noStateSecrets) throw Refusal.ofField("noStateSecrets", notice("upload.secretsUnconfirmed"));
    const revisionId = revisedFileId && (await reviewRevision(context, order, revisedFileId));
    await updateOrder(db, id, { state: "answered", handling, handlerId: caller.userId });
    if (order.handlerId !== caller.userId) await openDocumentTo(db, order, { userId: caller.userId });
    await addEntry(context, order, { kind: "answered", handling, text, fileIds, revisionId });
    await tell(context, [order.ownerId], "message.order.answered", order);
    await orderChanged.publish(context, order);
  });
}

/** The revised text is the unit's own draft, held to the same law as the original, and opened to the issuer for good. */
async function reviewRevision(
  context: Context,
  { id, source, issuerId, documentId }: Order,
  fileId: string,
): Promise<string> {
  const { db } = context;
  const original = await findDocument(db, documentId);
  const revisionId = only(
    await createDocuments(context, {
      fileIds: [fileId],
      noStateSecrets: true,
      origin: "upload",
      stage: "draft",
      kind: original?.kind ?? undefined,
    }),
  );
  await grantDocument(db, {
    reason: "work-order",
    causeId: id,
    documentId: revisionId,
    institutionId: issuerId,
    // The unit reads whatever is written on its own document, and on a complaint nothing may reach it unpreviewed.
    mayDecide: source === "findings" && !original?.seal,
  });
  return revisionId;
}
