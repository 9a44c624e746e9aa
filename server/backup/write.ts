import { open } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { sql } from "drizzle-orm";
import type { Database } from "#platform/database/index.ts";
import { schemaVersion } from "#platform/database/migrate.ts";
import type { FileStore } from "#platform/file-store.ts";
import { unfinishedJobs } from "#platform/jobs.ts";
import { errorCode, OperatorError } from "#platform/operator-error.ts";
import { packageVersion } from "#platform/package-files.ts";
import { type AddEntry, FIRST_ENTRY, writeArchive } from "./archive.ts";
import { FORMAT, fileEntry, type Manifest, rowsEntry } from "./contents.ts";
import { columnsByTable, describeTables, readRows, readSequences, useNeutralSettings } from "./tables.ts";

/** Hashes of uploaded files: those that are in the archive, and those that were already missing or damaged. */
export type Written = { saved: string[]; lost: string[] };

type Content = { hash: string; isClaimed: boolean };

/** If a server is using the data, the caller must hold the file store from before `db` was read or copied. */
export function writeBackup(db: Database, files: FileStore, path: string): Promise<Written> {
  return writeArchive(path, async (add) => {
    const written: Written = { saved: [], lost: [] };
    for (const { hash, isClaimed } of await db.atomically(() => addDatabase(db, add))) {
      if (await addFile(files, hash, add)) written.saved.push(hash);
      // A sweep erases the content just before the row, so a file that nothing uses may rightly have none.
      else if (isClaimed) written.lost.push(hash);
    }
    return written;
  });
}

async function addDatabase(db: Database, add: AddEntry): Promise<Content[]> {
  await db.run({ text: "set transaction isolation level repeatable read, read only" });
  await useNeutralSettings(db);
  const version = await schemaVersion(db);
  if (version === 0) throw new OperatorError("The database holds no data of fair-review. Check the settings.");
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
  // Plain SQL, because the data may be of an older schema than the one that this program declares.
  return db.execute<Content>(
    sql`select hash, bool_or(claimed_by is not null) as "isClaimed" from files group by hash order by hash`,
  );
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
