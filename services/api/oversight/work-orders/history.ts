/** An order's history: each step is one entry, with its attachments, and only its audience reads it. */
import { and, eq, inArray, or, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { audit } from "#api/common/audit-writer/index.ts";
import { claimFiles, downloadFile } from "#api/common/files/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { OrderEntry } from "#contract/oversight/work-orders/endpoints.ts";
import { AUDIENCES, type Audience, workOrderLink } from "#contract/oversight/work-orders/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { files } from "#schema/common/files.ts";
import { users } from "#schema/identity/accounts.ts";
import { workOrderAttachments as attachments, workOrderEntries as entries } from "#schema/oversight/work-orders.ts";
import { documents } from "#schema/review/documents.ts";
import { isConfidential } from "./complaints.ts";
import { type OrderWithSides, orderToSee } from "./sides.ts";

type NewEntry = Omit<typeof entries.$inferInsert, "orderId" | "authorId" | "audience"> & {
  audience?: Audience;
  fileIds?: readonly string[];
};

/** Records a step, in the transaction that makes it. */
export async function addEntry(
  context: Context,
  order: OrderWithSides,
  { fileIds = [], audience = "all", ...entry }: NewEntry,
): Promise<void> {
  const { db, caller } = context;
  const { id, number } = order;
  const row = { ...entry, audience, orderId: id, authorId: caller.userId };
  const { id: entryId } = only(await db.insert(entries).values(row).returning());
  // A file can hold more than it shows, such as its author and comments, so on a complaint the issuer's are not shared.
  const isWithheld = fileIds.length > 0 && (await isConfidential(db, order));
  for (const file of await claimFiles(db, fileIds, caller.userId, "work-order")) {
    await db.insert(attachments).values({ entryId, fileId: file.id, isWithheld });
  }
  const kind = entry.kind === "closed" || entry.kind === "sent-back" ? "decision" : "change";
  await audit(context, kind, notice(`audit.order.${entry.kind}`, { number }), workOrderLink(id));
}

function readableEntries({ id, sides }: OrderWithSides): SQL | undefined {
  const audiences: readonly Audience[] = sides.includes("issuer")
    ? AUDIENCES
    : sides.includes("expert")
      ? ["all", "experts"]
      : ["all"];
  return and(eq(entries.orderId, id), inArray(entries.audience, [...audiences]));
}

function readableAttachments(
  db: Database,
  order: OrderWithSides,
): Promise<(OrderEntry["attachments"][number] & { entryId: string })[]> {
  return db
    .select({ id: files.id, name: files.name, entryId: entries.id, isWithheld: attachments.isWithheld })
    .from(attachments)
    .innerJoin(entries, eq(entries.id, attachments.entryId))
    .innerJoin(files, eq(files.id, attachments.fileId))
    .where(and(readableEntries(order), order.sides.includes("issuer") ? undefined : eq(attachments.isWithheld, false)))
    .orderBy(files.createdAt);
}

type Entry = Omit<OrderEntry, "revision"> & Pick<typeof entries.$inferSelect, "revisionId" | "keptRevision">;

/** Oldest first. */
export async function historyOf(db: Database, order: OrderWithSides): Promise<Entry[]> {
  const named = alias(users, "named");
  const rows = await db
    .select({
      entry: entries,
      authorName: users.displayName,
      namedUser: named.displayName,
      revisedFile: { id: files.id, name: files.name },
    })
    .from(entries)
    .innerJoin(users, eq(users.id, entries.authorId))
    .leftJoin(named, eq(named.id, entries.namedUserId))
    .leftJoin(documents, eq(documents.id, entries.revisionId))
    .leftJoin(files, eq(files.id, documents.fileId))
    .where(readableEntries(order))
    .orderBy(entries.at);
  const attached = await readableAttachments(db, order);
  return rows.map(({ entry, ...joined }) => ({
    ...entry,
    ...joined,
    at: entry.at.toISOString(),
    isInternal: entry.audience !== "all",
    attachments: attached.filter(({ entryId }) => entryId === entry.id),
  }));
}

/** An attachment or a revised text, for whoever is shown it in an order's history. */
export async function downloadAttachment(context: Context, fileId: string): Promise<Download> {
  const { db, caller } = context;
  const attachedTo = db.select({ id: attachments.entryId }).from(attachments).where(eq(attachments.fileId, fileId));
  const revision = db.select({ id: documents.id }).from(documents).where(eq(documents.fileId, fileId));
  const [found] = await db
    .select({ orderId: entries.orderId })
    .from(entries)
    .where(or(eq(entries.id, attachedTo), eq(entries.revisionId, revision)));
  const order = found && (await orderToSee(db, caller, found.orderId));
  const shown = order ? (await historyOf(db, order)).flatMap((entry) => [...entry.attachments, entry.revisedFile]) : [];
  if (!order || !shown.some((file) => file?.id === fileId)) throw new Refusal(notice("record.notFound"));
  await audit(
    context,
    "download",
    notice("audit.orderAttachmentDownloaded", { number: order.number }),
    workOrderLink(order.id),
  );
  return downloadFile(context, fileId);
}
