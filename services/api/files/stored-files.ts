import { open } from "node:fs/promises";
import { and, eq, inArray, isNull, lt } from "drizzle-orm";
import { notice, Refusal } from "#contract/notices/index.ts";
import { MAX_FILE_MEGABYTES, MEGABYTE } from "#contract/values/limits.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Download } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import { errorCode } from "#platform/operator-error.ts";
import { files } from "#schema/files.ts";

export type StoredFile = typeof files.$inferSelect;

type Upload = { name: string; uploaderId: string; content: AsyncIterable<Uint8Array> | Iterable<Uint8Array> };

const UNCLAIMED_FOR_MS = 24 * 3600_000;

export async function storeFile(
  { db, files: store }: Platform,
  { name, uploaderId, content }: Upload,
): Promise<StoredFile> {
  const arrival = await store.receive(content, MAX_FILE_MEGABYTES * MEGABYTE);
  if (!arrival) throw new Refusal(notice("file.tooLarge", { megabytes: MAX_FILE_MEGABYTES }));
  try {
    const { hash, size } = arrival;
    if (size === 0) throw new Refusal(notice("file.empty"));
    return await db.atomically(async () => {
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
  uploaderId: string,
  claimedBy: string,
): Promise<StoredFile[]> {
  const claimed = await db
    .update(files)
    .set({ claimedBy })
    .where(and(inArray(files.id, [...ids]), eq(files.uploaderId, uploaderId), isNull(files.claimedBy)))
    .returning();
  if (claimed.length !== ids.length) throw new Refusal(notice("record.notFound"));
  return claimed.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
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
    await db.atomically(async () => {
      await lockContent(db, hash);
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

/** Keeps a sweep from erasing content at the moment when an equal upload comes to rely on it. */
function lockContent(db: Database, hash: string): Promise<void> {
  return db.lock(`content ${hash}`);
}
