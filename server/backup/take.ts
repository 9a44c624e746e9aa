/** Finds a view of the data that stands still, whichever database it is and whether or not a server runs. */
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Settings } from "#contract/settings.ts";
import { dataPaths } from "#platform/data-folder.ts";
import type { Driver } from "#platform/database/driver.ts";
import { openEmbedded } from "#platform/database/embedded.ts";
import { withDatabase } from "#platform/database/index.ts";
import { connectPostgres } from "#platform/database/postgres.ts";
import { openFileStore } from "#platform/file-store.ts";
import { FolderInUse, lockFolder } from "#platform/folder-lock.ts";
import type { Log } from "#platform/log.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { askServer } from "../operator-requests.ts";
import { type Written, writeBackup } from "./write.ts";

/** The data is never migrated, so a backup taken before an upgrade can still be restored by the older version. */
export async function takeBackup(settings: Settings, log: Log, path: string): Promise<Written> {
  const paths = dataPaths(settings);
  const url = settings.DATABASE_URL;
  if (!existsSync(url ? paths.files : paths.database)) {
    throw new OperatorError({
      zh: `${paths.folder} 中没有数据。请检查 DATA_DIR 和 DATABASE_URL。`,
      en: `There is no data in ${paths.folder}. Check DATA_DIR and DATABASE_URL.`,
    });
  }
  const files = await openFileStore(paths.files);
  const writeFrom = (driver: Driver): Promise<Written> => withDatabase(driver, (db) => writeBackup(db, files, path));

  if (url) return files.hold(async () => writeFrom(await connectPostgres(url, log)));

  const lock = await lockFolder(paths.folder).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
  });
  if (lock) return openEmbedded(paths.database, log).then(writeFrom).finally(lock.release);

  // The server has one connection, and would stand still while its rows were read. It gives us a copy to read instead.
  return files.hold(async () => {
    const { isDone, message, zh = message } = await askServer(settings, { command: "copy-database" });
    if (!isDone) throw new OperatorError({ zh, en: message });
    const copy = join(paths.copies, message);
    return openEmbedded(copy, log)
      .then(writeFrom)
      .finally(() => rm(copy, { recursive: true, force: true }));
  });
}
