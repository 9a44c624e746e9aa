/** Decides where a backup may be loaded, and keeps what it replaces. */

import { existsSync } from "node:fs";
import { rename, rm, rmdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import type { Wording } from "#contract/common/wording.ts";
import type { Settings } from "#contract/settings.ts";
import { type DataPaths, dataPaths, makeDataFolder } from "#platform/data-folder.ts";
import { openEmbedded } from "#platform/database/embedded.ts";
import { type Database, withDatabase } from "#platform/database/index.ts";
import { schemaVersion } from "#platform/database/migrate.ts";
import { APPLICATION_NAME, connectPostgres } from "#platform/database/postgres.ts";
import { isDiskFull } from "#platform/disk-space.ts";
import { sync } from "#platform/durable-files.ts";
import { type FileStore, openFileStore } from "#platform/file-store.ts";
import { lockFolder } from "#platform/folder-lock.ts";
import type { Log } from "#platform/log.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { type Manifest, verifyBackup } from "./contents.ts";
import { type Backup, loadBackup } from "./load.ts";
import type { Upload } from "./tables.ts";
import { timeInName, writeBackup } from "./write.ts";

/** `keptAt` is where the data that was replaced now lies. `lost` names the files that the data uses and lacks. */
export type Restored = { manifest: Manifest; fileCount: number; lost: string[]; keptAt: string | undefined };

type Restore = { backup: Backup; paths: DataPaths; files: FileStore; log: Log; mayReplace: boolean; aside: string };
/** `saved` names the files that the store no longer has to keep for the replaced data. */
type Kept = { at: string; saved: string[] };
type Outcome = { uploads: Upload[]; kept: Kept | undefined };

export async function restoreBackup(
  settings: Settings,
  log: Log,
  path: string,
  mayReplace: boolean,
): Promise<Restored> {
  const paths = dataPaths(settings);
  const isNew = !existsSync(paths.folder);
  await makeDataFolder(paths);
  // The mark outlives only a restore that is killed, and stays until another one succeeds.
  const wasMarked = existsSync(paths.restoring);
  await writeFile(paths.restoring, "", { flush: true });
  await sync(paths.folder, "folder");
  const restored = await verifyAndLoad(settings, log, path, mayReplace).catch(async (error: unknown) => {
    if (!wasMarked) await rm(paths.restoring, { force: true });
    if (isNew) await rmdir(paths.folder).catch(() => {});
    throw error;
  });
  await rm(paths.restoring, { force: true });
  return restored;
}

async function verifyAndLoad(settings: Settings, log: Log, path: string, mayReplace: boolean): Promise<Restored> {
  const manifest = await verifyBackup(path);
  const paths = dataPaths(settings);
  const files = await openFileStore(paths.files);
  const aside = join(paths.folder, `replaced-${timeInName()}`);
  const restore: Restore = { backup: { path, manifest }, paths, files, log, mayReplace, aside };

  const url = settings.DATABASE_URL;
  // An embedded database beside PostgreSQL is what a move leaves behind, and it still needs its files.
  const isStoreShared = Boolean(url) && existsSync(paths.database);
  const finish = async ({ uploads, kept }: Outcome): Promise<Restored> => {
    // By the data and not by the archive: the store may have a file that the archive lacks.
    const needed = new Set(uploads.map(({ hash }) => hash));
    if (!isStoreShared) for (const hash of kept?.saved ?? []) if (!needed.has(hash)) await files.remove(hash);
    const absent = uploads.filter(({ hash }) => !existsSync(files.pathOf(hash)));
    const lost = absent.filter(({ isClaimed }) => isClaimed).map(({ hash }) => hash);
    return { manifest, fileCount: uploads.length - absent.length, lost, keptAt: kept?.at };
  };

  if (url) return withDatabase(await connectPostgres(url, log), (db) => intoPostgres(db, restore).then(finish));
  const lock = await lockFolder(paths.folder);
  return intoEmbedded(restore).then(finish).finally(lock.release);
}

async function intoPostgres(db: Database, restore: Restore): Promise<Outcome> {
  const others = await db.execute(sql`
    select 1 from pg_stat_activity
    where datname = current_database() and application_name = ${APPLICATION_NAME} and pid <> pg_backend_pid()`);
  if (others.length > 0) {
    throw new OperatorError({
      zh: "另有 fair-review 进程正在使用 DATABASE_URL 所指的数据库。请先全部停止。",
      en: "Another fair-review process is using the database at DATABASE_URL. Stop them all first.",
    });
  }
  const hasData = (await schemaVersion(db)) > 0;
  if (hasData && !restore.mayReplace)
    throw alreadyHoldsData({ zh: "DATABASE_URL 所指的数据库", en: "The database at DATABASE_URL" });
  const kept = hasData ? await keepAsBackup(db, restore) : undefined;
  return { kept, uploads: await loadBackup(db, restore.files, restore.log, restore.backup) };
}

/** The new database is made aside, and takes the old one's place only when it is whole. */
async function intoEmbedded(restore: Restore): Promise<Outcome> {
  const { backup, paths, files, log, aside } = restore;
  const hasData = existsSync(paths.database);
  if (hasData && !restore.mayReplace)
    throw alreadyHoldsData({ zh: `数据目录 ${paths.folder} `, en: `The data folder ${paths.folder}` });
  const kept = hasData ? await keepEmbedded(restore) : undefined;

  const unfinished = `${paths.database}.restoring`;
  const discard = (): Promise<void> => rm(unfinished, { recursive: true, force: true });
  await discard();
  try {
    const uploads = await withDatabase(await openEmbedded(unfinished, log), (db) => loadBackup(db, files, log, backup));
    if (hasData) await rename(paths.database, aside);
    await rename(unfinished, paths.database);
    await sync(paths.folder, "folder");
    if (kept?.at !== aside) await rm(aside, { recursive: true, force: true });
    return { uploads, kept };
  } finally {
    await discard();
  }
}

/** A database that is damaged, newer or of another PGlite cannot be backed up, so its folder is kept as it is. */
async function keepEmbedded(restore: Restore): Promise<Kept> {
  try {
    return await withDatabase(await openEmbedded(restore.paths.database, restore.log), (db) =>
      keepAsBackup(db, restore),
    );
  } catch (error) {
    if (isDiskFull(error)) throw error;
    return { at: restore.aside, saved: [] };
  }
}

async function keepAsBackup(db: Database, { files, aside }: Restore): Promise<Kept> {
  const at = `${aside}.tar`;
  return { at, saved: (await writeBackup(db, files, at)).saved };
}

function alreadyHoldsData(place: Wording): OperatorError {
  return new OperatorError({
    zh: `${place.zh}中已有数据，因此没有恢复。请恢复到空的位置，或加上 --replace。`,
    en: `${place.en} already holds data, so nothing was restored. Restore into an empty one, or add --replace.`,
  });
}
