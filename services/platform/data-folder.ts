import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Settings } from "#contract/settings.ts";
import { errorCode, OperatorError } from "./operator-error.ts";

/** `copies` holds the copies of the embedded database that backups are reading. */
export type DataPaths = Record<"folder" | "database" | "files" | "copies", string>;

export function dataPaths({ DATA_DIR }: Settings): DataPaths {
  const folder = resolve(DATA_DIR);
  return { folder, database: join(folder, "database"), files: join(folder, "files"), copies: join(folder, "copies") };
}

export async function makeDataFolder({ folder }: DataPaths): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new OperatorError({
      zh: `无法创建数据目录 ${folder}（${errorCode(error)}）。请检查 DATA_DIR。`,
      en: `The data folder ${folder} cannot be made (${errorCode(error)}). Check DATA_DIR.`,
    });
  });
}
