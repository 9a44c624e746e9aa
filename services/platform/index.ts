import { existsSync } from "node:fs";
import type { Settings } from "#contract/settings.ts";
import { checkUnfinishedRestore, dataPaths, makeDataFolder } from "./data-folder.ts";
import { openEmbedded } from "./database/embedded.ts";
import { createDatabase, type Database } from "./database/index.ts";
import { MIGRATIONS, migrate, schemaVersion } from "./database/migrate.ts";
import { connectPostgres } from "./database/postgres.ts";
import { type FileStore, openFileStore } from "./file-store.ts";
import { type FolderLock, lockFolder } from "./folder-lock.ts";
import { type Jobs, openJobs } from "./jobs.ts";
import type { Log } from "./log.ts";
import { createModel, type Model } from "./model/index.ts";
import { openSignals, type Signals } from "./signals.ts";

/** What handlers and jobs work with. */
export type Platform = {
  settings: Settings;
  log: Log;
  db: Database;
  files: FileStore;
  signals: Signals;
  jobs: Jobs;
  /** Undefined where no model is set. */
  model: Model | undefined;
};

export type OpenPlatform = {
  platform: Platform;
  /** Held for the embedded database only. Processes on PostgreSQL may share a data folder. */
  lock: FolderLock | undefined;
  /** Gives the cause if the embedded database crashes. The process should then end, to be started again. */
  lost: Promise<Error>;
  close(): Promise<void>;
};

export async function openPlatform(
  settings: Settings,
  log: Log,
  queues: readonly { name: string }[],
): Promise<OpenPlatform> {
  const paths = dataPaths(settings);
  await makeDataFolder(paths);

  const url = settings.DATABASE_URL;
  const lock = url ? undefined : await lockFolder(paths.folder);
  let db: Database | undefined;
  let jobs: Jobs | undefined;

  async function close(): Promise<void> {
    await jobs?.stop();
    await db?.close();
    await lock?.release();
  }

  try {
    if (!url) await checkUnfinishedRestore(paths, existsSync(paths.database), log);
    // PostgreSQL is never lost for good: the pool connects again.
    const driver = url
      ? { ...(await connectPostgres(url, log)), lost: new Promise<never>(() => {}) }
      : await openEmbedded(paths.database, log);
    db = createDatabase(driver);
    if (url) await checkUnfinishedRestore(paths, (await schemaVersion(db)) > 0, log);
    await migrate(db, MIGRATIONS);
    const files = await openFileStore(paths.files);
    const signals = await openSignals(db);
    jobs = await openJobs({ db, signals, log, queues, isSoleProcess: !url });
    return {
      platform: { settings, log, db, files, signals, jobs, model: createModel(settings, log) },
      lock,
      lost: driver.lost,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
