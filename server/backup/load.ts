import { existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { isDeepStrictEqual, promisify } from "node:util";
import { gunzip } from "node:zlib";
import { z } from "zod";
import type { Database } from "#platform/database/index.ts";
import { MIGRATIONS, migrate, schemaVersion } from "#platform/database/migrate.ts";
import type { FileStore } from "#platform/file-store.ts";
import { dropAllJobs, openJobs } from "#platform/jobs.ts";
import type { Log } from "#platform/log.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { openSignals } from "#platform/signals.ts";
import { readArchive } from "./archive.ts";
import { hashOfEntry, type Manifest, tableOfEntry } from "./contents.ts";
import {
  columnsByTable,
  describeTables,
  dropTables,
  insertRows,
  listUploads,
  refillTables,
  setSequences,
  type Upload,
  useNeutralSettings,
} from "./tables.ts";

export type Backup = { path: string; manifest: Manifest };

/**
 * Puts a verified backup in place of what the database holds, in one transaction, and brings it up to date. Its files
 * join those in the store, where a name always means the same content. Gives the files that the data names.
 */
export async function loadBackup(db: Database, files: FileStore, log: Log, backup: Backup): Promise<Upload[]> {
  const { manifest } = backup;
  const queues = [...new Set(manifest.jobs.map(({ queue }) => queue))].map((name) => ({ name }));
  // pg-boss commits as it makes its tables, so it cannot be started inside the transaction.
  const jobs = await openJobs({ db, signals: await openSignals(db), log, queues, isSoleProcess: false });
  const added: string[] = [];

  async function loadFile(hash: string, content: AsyncIterable<Uint8Array>): Promise<void> {
    const arrival = await files.receive(content, Number.POSITIVE_INFINITY);
    // The backup said so when it met a file that had decayed on the disk. It must not pass for the original.
    if (arrival?.hash !== hash) return arrival?.discard();
    if (!existsSync(files.pathOf(hash))) added.push(hash);
    await arrival.keep().finally(arrival.discard);
  }

  let isCommitting = false;
  try {
    return await db.transaction(async () => {
      await useNeutralSettings(db);
      await db.lock("migrations");
      const present = await schemaVersion(db);
      if (present > 0) await dropTables(db, await describeTables(db, present));
      await migrate(db, MIGRATIONS, manifest.schemaVersion);
      await loadEntries(db, backup, loadFile);
      await setSequences(db, manifest.sequences);
      await migrate(db, MIGRATIONS);
      await dropAllJobs(db);
      for (const { queue, data } of manifest.jobs) await jobs.enqueue({ name: queue, data: z.object({}) }, data);
      const uploads = await listUploads(db);
      isCommitting = true;
      return uploads;
    });
  } catch (error) {
    // A commit whose answer was lost may have happened, and then needs its files.
    if (!isCommitting) for (const hash of added) await files.remove(hash);
    throw error;
  } finally {
    await jobs.stop();
  }
}

async function loadEntries(
  db: Database,
  { path, manifest }: Backup,
  loadFile: (hash: string, content: AsyncIterable<Uint8Array>) => Promise<void>,
): Promise<void> {
  const tables = await describeTables(db, manifest.schemaVersion);
  const expected = columnsByTable(tables);
  const unlike = Object.keys({ ...expected, ...manifest.tables }).filter(
    (name) => !isDeepStrictEqual(expected[name], manifest.tables[name]),
  );
  if (unlike.length > 0) {
    throw new OperatorError({
      zh:
        `${path} 中的这些表与数据结构版本 ${manifest.schemaVersion} 不符：${unlike.join("、")}。` +
        "未恢复任何数据。请用生成该备份的 fair-review 版本恢复。",
      en:
        `These tables in ${path} are not as schema version ${manifest.schemaVersion} has them: ${unlike.join(", ")}. ` +
        "Nothing was restored. Restore it with the version of fair-review that made it.",
    });
  }

  await refillTables(db, tables, async () => {
    for await (const { name, content } of readArchive(path)) {
      const table = tables.find((candidate) => candidate.name === tableOfEntry(name));
      const hash = hashOfEntry(name);
      if (table) await insertRows(db, table, (await promisify(gunzip)(await buffer(content))).toString());
      else if (hash) await loadFile(hash, content);
    }
  });
}
