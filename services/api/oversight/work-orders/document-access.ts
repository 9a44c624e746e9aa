/** Whom an order opens its document to, and the seal that keeps a complaint's files with the issuer. */
import { and, eq, ne, sql } from "drizzle-orm";
import { type Document, grantDocument, revokeGrants } from "#api/review/documents/index.ts";
import type { Database } from "#platform/database/index.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import { messages } from "#schema/common/messages.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { documents, grants } from "#schema/review/documents.ts";
import type { Order } from "./sides.ts";

export async function findDocument(db: Database, id: string | null): Promise<Document | undefined> {
  const [document] = id ? await db.select().from(documents).where(eq(documents.id, id)) : [];
  return document;
}

/** A complaint opens no document but the unit's own, since any other may be the complainant's. */
export function isShared({ source, issuerId, unitId }: Order, { seal, institutionId }: Document): boolean {
  return !seal && (source === "findings" || (institutionId === unitId && unitId !== issuerId));
}

/** Opens the order's document to the unit or an expert until the order is closed, if it is theirs to see. */
export async function openDocumentTo(db: Database, order: Order, grantee: Grantee): Promise<void> {
  const document = await findDocument(db, order.documentId);
  if (document && isShared(order, document)) await grant(db, order, document.id, grantee);
}

export async function openDocumentToOwner(db: Database, order: Order): Promise<void> {
  const document = await findDocument(db, order.documentId);
  if (!document) return;
  // An earlier owner is now one of the office that the complaint is about.
  if (document.seal === "owner") await revokeGrants(db, { reason: "work-order", causeId: order.id }, document.id);
  await grant(db, order, document.id, { userId: order.ownerId });
}

type Grantee = { userId: string } | { institutionId: string };

async function grant(db: Database, { id }: Order, documentId: string, grantee: Grantee): Promise<void> {
  await grantDocument(db, { reason: "work-order", causeId: id, documentId, ...grantee });
  await closeForeignDraft(db, documentId);
}

/** A measure that is put back to a draft is no longer open through an order between two other institutions. */
export async function closeForeignDraft(db: Database, documentId: string): Promise<void> {
  const isForeign = and(
    ne(workOrders.issuerId, documents.institutionId),
    ne(workOrders.unitId, documents.institutionId),
  );
  const orders = await db
    .select({ causeId: workOrders.id })
    .from(workOrders)
    .innerJoin(documents, eq(documents.id, workOrders.documentId))
    .where(and(eq(documents.id, documentId), eq(documents.stage, "draft"), isForeign));
  for (const { causeId } of orders) await revokeGrants(db, { reason: "work-order", causeId }, documentId);
}

/**
 * Seals the issuer's documents that have the bytes of a complaint's document or attachment, with their other versions
 * and the spot checks' copies of them. Where the complaint is about the issuer itself, it leaves alone what the accused
 * colleagues uploaded. A complaint that has no order seals only later uploads, so that a visitor cannot hide a
 * document by attaching it. `onlyId` narrows the search to one new document.
 */
export async function sealComplaintFiles(db: Database, issuerId: string, onlyId?: string): Promise<void> {
  const sealed = await db.execute<{ id: string }>(sql`
    with matched as (
      select d.series_id, max(case when o.unit_id = o.issuer_id then 'owner' else 'institution' end) as seal
      from work_orders o
      join work_order_entries e on e.order_id = o.id
      left join work_order_attachments a on a.entry_id = e.id and a.is_withheld
      left join documents subject on subject.id = o.document_id and subject.institution_id = o.issuer_id and e.kind = 'issued'
      join files given on given.id in (a.file_id, subject.file_id)
      join files same on same.hash = given.hash
      join documents d on d.file_id = same.id
      left join task_items item on item.document_id = d.id
      left join documents original on original.id = item.original_id
      where o.source = 'complaint' and o.issuer_id = ${issuerId} and ${onlyId ? sql`d.id = ${onlyId}` : sql`true`}
        and o.issuer_id in (d.institution_id, original.institution_id)
        and (o.unit_id <> o.issuer_id or d.owner_id in (o.owner_id, e.author_id))
      group by d.series_id
      union all
      select d.series_id, 'institution' from received_complaints c
      join complaint_files attached on attached.complaint_id = c.id
      join files given on given.id = attached.file_id
      join files same on same.hash = given.hash and same.created_at > given.created_at
      join documents d on d.file_id = same.id and d.institution_id = c.institution_id
      where c.institution_id = ${issuerId} and c.order_id is null and ${onlyId ? sql`d.id = ${onlyId}` : sql`true`}),
    found as (select series_id, max(seal) as seal from matched group by series_id)
    update documents set seal = found.seal from found
    where documents.series_id = found.series_id and (documents.seal is null or documents.seal < found.seal)
    returning documents.id`);
  if (sealed.length === 0) return;

  const ids = sealed.map(({ id }) => id);
  const isOthers = sql`exists (select from ${workOrders} where ${workOrders.id} = ${grants.causeId}
    and ${workOrders.documentId} = ${grants.documentId} and ${workOrders.ownerId} is distinct from ${grants.userId})`;
  await db.delete(grants).where(and(isAnyOf(grants.documentId, ids), eq(grants.reason, "work-order"), isOthers));
  // These named the document to readers who may no longer see it.
  const isFlag = sql`${messages.what} ->> 'key' = 'message.flagged' and ${messages.userId} <>
    (select ${documents.ownerId} from ${documents} where ${documents.id} = ${messages.documentId})`;
  await db.delete(messages).where(and(isAnyOf(messages.documentId, ids), isFlag));
}

/** A leaver's successor gets their documents, but may be one of those whom the complaint is about. */
export async function passSealedDocuments(db: Database, successorId: string, ownerId: string): Promise<void> {
  await db
    .update(documents)
    .set({ ownerId })
    .where(and(eq(documents.seal, "owner"), eq(documents.ownerId, successorId)));
}
