import { createHash, randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { eraseAbandoned } from "./abandoned.ts";
import { sync } from "./durable-files.ts";

/** Bytes that are on the disk but not yet in the store. */
export type Arrival = {
  hash: string;
  size: number;
  keep(): Promise<void>;
  /** Does nothing once the arrival is kept. */
  discard(): Promise<void>;
};

/** Files named by the SHA-256 of their content, so that equal files are stored once and no user's name is a path. */
export type FileStore = {
  /** Stops reading, and gives undefined, as soon as the content passes `maxBytes`. */
  receive(content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>, maxBytes: number): Promise<Arrival | undefined>;
  pathOf(hash: string): string;
  remove(hash: string): Promise<void>;
  /** While `work` runs, `isHeld` is true in every process on the folder. A backup uses it to put erasing off. */
  hold<T>(work: () => Promise<T>): Promise<T>;
  isHeld(): Promise<boolean>;
};

/** Another process may share the folder, so only arrivals this old are taken to be left by a crash. */
const ABANDONED_AFTER_MS = 24 * 3600_000;
/** A hold is renewed for as long as its process lives. */
const HOLD_LAPSES_AFTER_MS = 10 * 60_000;

export async function openFileStore(folder: string): Promise<FileStore> {
  const incoming = join(folder, "incoming");
  await mkdir(incoming, { recursive: true });
  const holds = join(folder, "holds");
  await mkdir(holds, { recursive: true });
  await eraseAbandoned(incoming, ABANDONED_AFTER_MS);

  const pathOf = (hash: string): string => join(folder, hash.slice(0, 2), hash);

  const receive: FileStore["receive"] = async (content, maxBytes) => {
    const temporary = join(incoming, randomUUID());
    const discard = (): Promise<void> => rm(temporary, { force: true });
    const digest = createHash("sha256");
    let size = 0;

    async function* measured(): AsyncIterable<Uint8Array> {
      for await (const chunk of content) {
        size += chunk.length;
        if (size > maxBytes) return;
        digest.update(chunk);
        yield chunk;
      }
    }

    try {
      await pipeline(measured, createWriteStream(temporary, { mode: 0o600, flush: true }));
    } catch (error) {
      await discard();
      throw error;
    }
    if (size > maxBytes) return discard().then(() => undefined);

    const hash = digest.digest("hex");
    async function keep(): Promise<void> {
      const shelf = dirname(pathOf(hash));
      if (await mkdir(shelf, { recursive: true })) await sync(folder, "folder");
      await rename(temporary, pathOf(hash));
      await sync(shelf, "folder");
    }
    return { hash, size, keep, discard };
  };

  async function hold<T>(work: () => Promise<T>): Promise<T> {
    const mark = join(holds, randomUUID());
    await writeFile(mark, "");
    const renewing = setInterval(() => writeFile(mark, "").catch(() => {}), HOLD_LAPSES_AFTER_MS / 10);
    try {
      return await work();
    } finally {
      clearInterval(renewing);
      await rm(mark, { force: true });
    }
  }

  return {
    receive,
    pathOf,
    remove: (hash) => rm(pathOf(hash), { force: true }),
    hold,
    isHeld: async () => (await eraseAbandoned(holds, HOLD_LAPSES_AFTER_MS)).length > 0,
  };
}
