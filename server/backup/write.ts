import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Database } from "#platform/database/index.ts";
import { schemaVersion } from "#platform/database/migrate.ts";
import type { FileStore } from "#platform/file-store.ts";
import { unfinishedJobs } from "#platform/jobs.ts";
import { errorCode, OperatorError } from "#platform/operator-error.ts";
import { packageVersion } from "#platform/package-files.ts";
import { type AddEntry, FIRST_ENTRY, readArchive, writeArchive } from "./archive.ts";
import { FORMAT, fileEntry, hashOfEntry, type Manifest, rowsEntry } from "./contents.ts";
import {
  columnsByTable,
  describeTables,
  listUploads,
  readRows,
  readSequences,
  type Upload,
  useNeutralSettings,
} from "./tables.ts";

export type Written = {
  /** Hashes of uploaded files: those that are in the archive, and those that were already missing or damaged. */
  saved: string[];
  lost: string[];
  /** Where the backup that had this name now lies, if it was too precious to replace. */
  earlierAt?: string;
};

/** If a server is using the data, the caller must hold the file store from before `db` was read or copied. */
export function writeBackup(db: Database, files: FileStore, path: string): Promise<Written> {
  async function fill(add: AddEntry): Promise<Written> {
    const written: Written = { saved: [], lost: [] };
    for (const { hash, isClaimed } of await db.transaction(() => addDatabase(db, add))) {
      if (await addFile(files, hash, add)) written.saved.push(hash);
      // A sweep erases the content just before the row, so a file that nothing uses may rightly have none.
      else if (isClaimed) written.lost.push(hash);
    }
    return written;
  }
  return writeArchive(path, fill, async (written) => {
    written.earlierAt = await keepEarlier(path, written.lost);
  });
}

/** The backup that is about to be replaced may hold the last copy of a file that has been lost since. */
async function keepEarlier(path: string, lost: readonly string[]): Promise<string | undefined> {
  if (lost.length === 0 || !existsSync(path) || !(await mayHoldAny(path, new Set(lost)))) return undefined;
  const aside = `${path}.before-${timeInName()}`;
  await rename(path, aside);
  return aside;
}

async function mayHoldAny(path: string, hashes: ReadonlySet<string>): Promise<boolean> {
  try {
    for await (const { name, content } of readArchive(path)) {
      const hash = hashOfEntry(name);
      if (!hash || !hashes.has(hash)) continue;
      const digest = createHash("sha256");
      for await (const chunk of content) digest.update(chunk);
      if (digest.digest("hex") === hash) return true;
    }
    return false;
  } catch {
    return true;
  }
}

export const timeInName = (): string => new Date().toISOString().replace(/[-:.]/g, "");

async function addDatabase(db: Database, add: AddEntry): Promise<Upload[]> {
  await db.run({ text: "set transaction isolation level repeatable read, read only" });
  await useNeutralSettings(db);
  const version = await schemaVersion(db);
  if (version === 0)
    throw new OperatorError({
      zh: "数据库中没有 fair-review 的数据。请检查配置。",
      en: "The database holds no data of fair-review. Check the settings.",
    });
  const tables = await describeTables(db, version);
  const manifest: Manifest = {
    format: FORMAT,
    programVersion: packageVersion(),
    schemaVersion: version,
    madeAt: new Date().toISOString(),
    tables: columnsByTable(tables),
    sequences: await readSequences(db, tables),
    jobs: await unfinishedJobs(db),
  };
  await add(FIRST_ENTRY, Buffer.from(JSON.stringify(manifest)));

  for (const table of tables) {
    let batch = 0;
    for await (const rows of readRows(db, table))
      await add(rowsEntry(table.name, ++batch), await promisify(gzip)(rows));
  }
  return listUploads(db);
}

/** Whether the file was there, and still had the content that it is named after. */
async function addFile(files: FileStore, hash: string, add: AddEntry): Promise<boolean> {
  const file = await open(files.pathOf(hash)).catch((error: unknown) => {
    if (errorCode(error) !== "ENOENT") throw error;
  });
  if (!file) return false;
  try {
    const { size } = await file.stat();
    return hash === (await add(fileEntry(hash), { size, chunks: file.createReadStream({ autoClose: false }) }));
  } finally {
    await file.close();
  }
}
