/** The versions of one text. Each is a document of its own, and they share a series. */
import { and, asc, eq, gt, max } from "drizzle-orm";
import type { z } from "zod";
import type { Caller } from "#contract/common/people.ts";
import type { documentEndpoints, Version } from "#contract/review/documents/endpoints.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { files } from "#schema/common/files.ts";
import { users } from "#schema/identity/accounts.ts";
import { documents } from "#schema/review/documents.ts";
import { documentRevised } from "./events.ts";
import { createDocuments } from "./lifecycle.ts";
import { type Document, documentToEdit, documentToSee, visibleTo } from "./visibility.ts";

type Revision = z.output<typeof documentEndpoints.revise.input>;

/** The new version is a draft with the owner of the one that it revises, and is reviewed under the same law. */
export function reviseDocument(context: Context, { id, fileId, noStateSecrets }: Revision): Promise<string> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const { seriesId, ownerId, title, kind, chosenKind, seal } = await documentToEdit(db, caller, id);
    const revision = await nextRevision(db, seriesId);
    const arrival = { fileIds: [fileId], noStateSecrets, kind: chosenKind ?? kind ?? undefined };
    const revisedId = only(await createDocuments(context, { ...arrival, origin: "upload", stage: "draft" }));
    await db.update(documents).set({ seriesId, ownerId, title, seal, revision }).where(eq(documents.id, revisedId));
    await documentRevised.publish(context, { originalId: id, revisedId });
    return revisedId;
  });
}

/** Call it in the transaction that adds that version. */
export async function nextRevision(db: Database, seriesId: string): Promise<number> {
  await db.lock(`series ${seriesId}`);
  const { latest } = only(
    await db
      .select({ latest: max(documents.revision) })
      .from(documents)
      .where(eq(documents.seriesId, seriesId)),
  );
  return (latest ?? 0) + 1;
}

/** Those that the caller may see, oldest first. */
export async function listVersions(db: Database, caller: Caller, id: string): Promise<Version[]> {
  const { seriesId } = await documentToSee(db, caller, id);
  const rows = await db
    .select({ document: documents, fileName: files.name, uploadedBy: users.displayName })
    .from(documents)
    .innerJoin(files, eq(files.id, documents.fileId))
    .innerJoin(users, eq(users.id, files.uploaderId))
    .where(and(eq(documents.seriesId, seriesId), visibleTo(caller)))
    .orderBy(asc(documents.revision));
  return rows.map(({ document, ...names }) => ({ ...document, ...names, createdAt: document.createdAt.toISOString() }));
}

export async function isSuperseded(
  db: Database,
  caller: Caller,
  { seriesId, revision }: Pick<Document, "seriesId" | "revision">,
): Promise<boolean> {
  const later = and(eq(documents.seriesId, seriesId), gt(documents.revision, revision), visibleTo(caller));
  return (await db.$count(documents, later)) > 0;
}
