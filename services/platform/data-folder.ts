import { existsSync } from "node:fs";
import { access, constants, mkdir, readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Settings } from "#contract/settings.ts";
import type { Log } from "./log.ts";
import { errorCode, OperatorError } from "./operator-error.ts";

/** `copies` holds the copies of the embedded database that backups are reading. `restoring` marks an unfinished restore. */
export type DataPaths = Record<"folder" | "database" | "files" | "copies" | "restoring", string>;

export function dataPaths({ DATA_DIR }: Settings): DataPaths {
  const folder = resolve(DATA_DIR);
  return {
    folder,
    database: join(folder, "database"),
    files: join(folder, "files"),
    copies: join(folder, "copies"),
    restoring: join(folder, "restore-unfinished"),
  };
}

export async function makeDataFolder({ folder, database, files }: DataPaths): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new OperatorError({
      zh: `无法创建数据目录 ${folder}（${errorCode(error)}）。请检查 DATA_DIR。`,
      en: `The data folder ${folder} cannot be made (${errorCode(error)}). Check DATA_DIR.`,
    });
  });
  // A command that was once run as root leaves files that would otherwise fail only when they are next written.
  const inside = async (path: string, recursive: boolean): Promise<string[]> =>
    existsSync(path) ? [path, ...(await readdir(path, { recursive })).map((name) => join(path, name))] : [];
  const used = [folder, ...(await inside(files, false)), ...(await inside(database, true))];
  await Promise.all(
    used.map((path) =>
      access(path, constants.R_OK | constants.W_OK).catch((error: unknown) => {
        // A server that is running may have removed it since.
        if (errorCode(error) !== "ENOENT") throw error;
      }),
    ),
  );
}

/** After a restore that was killed, an empty installation must not take the place of the data. */
export async function checkUnfinishedRestore({ restoring }: DataPaths, hasData: boolean, log: Log): Promise<void> {
  if (!existsSync(restoring)) return;
  if (hasData) return log.info("a restore did not finish; the data in place is used", { mark: restoring });
  throw new OperatorError({
    zh: `上一次恢复没有完成，目前没有数据。请重新运行 fair-review restore；如果要从空白开始，请删除 ${restoring}。`,
    en: `A restore did not finish, and there is no data yet. Run fair-review restore again, or delete ${restoring} to start empty.`,
  });
}
