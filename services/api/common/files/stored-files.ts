import { randomUUID } from "node:crypto";
import { open } from "node:fs/promises";
import { and, eq, inArray, isNull, lt } from "drizzle-orm";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { pictureType } from "#contract/common/files/pictures.ts";
import { USUAL_FILE_SIZE } from "#contract/file-sizes.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Database, only } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import { areaEvent } from "#platform/events.ts";
import type { Download } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import { errorCode } from "#platform/operator-error.ts";
import { files } from "#schema/common/files.ts";

export type StoredFile = typeof files.$inferSelect;

type Upload = { name: string; uploaderId: string | null; content: AsyncIterable<Uint8Array> | Iterable<Uint8Array> };

/** Files of these sizes are about to be stored or copied in a user's name. An area may throw a `Refusal`. */
export const addingFiles = areaEvent<{ uploaderId: string; sizes: readonly number[] }>();

const UNCLAIMED_FOR_MS = 24 * 3600_000;

/** Old browsers send the whole path on the user's computer. */
export function uploadedName(sent: string): string {
  return sent.split(/[\\/]/).findLast(Boolean) ?? "file";
}

export async function storeFile(
  platform: Platform,
  { name, uploaderId, content }: Upload,
  limit = USUAL_FILE_SIZE,
): Promise<StoredFile> {
  const { db, files: store } = platform;
  const arrival = await store.receive(content, limit.megabytes * MEGABYTE);
  if (!arrival) throw new Refusal(limit.refusal);
  try {
    const { hash, size } = arrival;
    if (size === 0) throw new Refusal(notice("file.empty"));
    return await db.transaction(async () => {
      if (uploaderId) await addingFiles.publish(platform, { uploaderId, sizes: [size] });
      await lockContent(db, hash);
      await arrival.keep();
      return only(await db.insert(files).values({ hash, size, name, uploaderId }).returning());
    });
  } finally {
    await arrival.discard();
  }
}

/** Takes up files that this user uploaded and nothing has taken yet, in the order given. Call it in a transaction. */
export async function claimFiles(
  db: Database,
  ids: readonly string[],
  uploaderId: string | null,
  claimedBy: string,
): Promise<StoredFile[]> {
  const claimed = await db
    .update(files)
    .set({ claimedBy })
    .where(
      and(
        inArray(files.id, [...ids]),
        uploaderId === null ? isNull(files.uploaderId) : eq(files.uploaderId, uploaderId),
        isNull(files.claimedBy),
      ),
    )
    .returning();
  if (claimed.length !== ids.length) throw new Refusal(notice("record.notFound"));
  return claimed.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/**
 * Makes a claimed file for each of these that still exists, which outlives it and shares its content. Gives the copies'
 * ids by the originals'. Call it in a transaction. With no `claimedBy`, the copies wait to be taken up, like uploads.
 */
export async function copyFiles(
  platform: Platform,
  ids: readonly string[],
  uploaderId: string,
  claimedBy: string | null,
): Promise<Map<string, string>> {
  const { db } = platform;
  const copies = new Map<string, string>();
  for (const batch of batchesOf(ids)) {
    // Held, so that a sweep cannot erase the content before the copies count as its users.
    const originals = await db.select().from(files).where(inArray(files.id, batch)).for("key share");
    const rows = originals.map(({ id: originalId, hash, size, name }) => {
      const id = randomUUID();
      copies.set(originalId, id);
      return { id, hash, size, name, uploaderId, claimedBy };
    });
    if (rows.length === 0) continue;
    await addingFiles.publish(platform, { uploaderId, sizes: rows.map(({ size }) => size) });
    await db.insert(files).values(rows);
  }
  return copies;
}

/** Gives a file up, in the transaction that removes its user. `sweepFiles` then erases it. */
export async function releaseFile(db: Database, id: string): Promise<void> {
  await db
    .update(files)
    .set({ claimedBy: null, createdAt: new Date(0) })
    .where(eq(files.id, id));
}

/** Erases the files that were given up or never taken up, and their content unless another file has the same. */
export async function sweepFiles({ db, files: store }: Platform): Promise<void> {
  const isAbandoned = and(isNull(files.claimedBy), lt(files.createdAt, new Date(Date.now() - UNCLAIMED_FOR_MS)));
  for (const { id, hash } of await db.select().from(files).where(isAbandoned)) {
    await db.transaction(async () => {
      await lockContent(db, hash);
      // A backup is copying the files of an earlier moment. The next sweep takes this one.
      if (await store.isHeld()) return;
      await db.delete(files).where(and(eq(files.id, id), isAbandoned));
      if ((await db.$count(files, eq(files.hash, hash))) === 0) await store.remove(hash);
    });
  }
}

export async function getFile(db: Database, id: string): Promise<StoredFile> {
  return only(await db.select().from(files).where(eq(files.id, id)));
}

/** A file that this user uploaded, for reading it without taking it up. */
export async function findUpload(db: Database, id: string, uploaderId: string): Promise<StoredFile> {
  const [file] = await db
    .select()
    .from(files)
    .where(and(eq(files.id, id), eq(files.uploaderId, uploaderId)));
  if (!file) throw new Refusal(notice("record.notFound"));
  return file;
}

/** Always as an opaque type, so that an uploaded web page never runs as one of ours. */
export async function downloadFile({ db, files: store }: Platform, id: string): Promise<Download> {
  const { name, hash } = await getFile(db, id);
  const handle = await open(store.pathOf(hash)).catch((error: unknown) => {
    throw errorCode(error) === "ENOENT" ? new Refusal(notice("document.originalLost")) : error;
  });
  return { name, mediaType: "application/octet-stream", content: handle.createReadStream() };
}

/** The media type of a file that is safe to show as a picture. */
export async function pictureTypeOf({ files: store }: Platform, { hash }: StoredFile): Promise<string | undefined> {
  const file = await open(store.pathOf(hash));
  const { buffer } = await file.read(Buffer.alloc(8), 0, 8).finally(() => file.close());
  return pictureType(buffer);
}

/** Keeps a sweep from erasing content at the moment when an equal upload comes to rely on it. */
function lockContent(db: Database, hash: string): Promise<void> {
  return db.lock(`content ${hash}`);
}
