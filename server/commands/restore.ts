import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { isDiskFull } from "#platform/disk-space.ts";
import { createLog } from "#platform/log.ts";
import { errorCode, OperatorError } from "#platform/operator-error.ts";
import { type Manifest, verifyBackup } from "../backup/contents.ts";
import { restoreBackup } from "../backup/restore.ts";
import type { Command } from "../cli.ts";

export const restore: Command = async (args, settings) => {
  const options = { replace: { type: "boolean", default: false }, check: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file, ...others] = positionals;
  if (!file || others.length > 0) {
    throw new OperatorError("Name one backup: fair-review restore [--replace | --check] FILE");
  }
  const path = resolve(file);
  if (values.check) {
    console.log(`${path} is whole: ${described(await verifyBackup(path))}.`);
    return 0;
  }

  const { manifest, fileCount, lost, keptAt } = await restoreBackup(settings, createLog(), path, values.replace).catch(
    explain,
  );
  console.log(`Restored ${described(manifest)}, with ${fileCount} files and ${manifest.jobs.length} waiting jobs.`);
  if (lost.length > 0) {
    console.error(
      `${lost.length} uploaded files were already lost when it was made, so their originals cannot be opened.`,
    );
  }
  if (keptAt) console.log(`The data that it replaced is kept in ${keptAt}. Delete that once you are sure.`);
  return 0;
};

function described({ madeAt, programVersion, schemaVersion }: Manifest): string {
  return `the backup of ${madeAt} (fair-review ${programVersion}, schema version ${schemaVersion})`;
}

/** What the system or the database turns down, such as a missing right, is for the operator to mend. */
function explain(error: unknown): never {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  if (isDiskFull(error)) throw new OperatorError("Nothing was restored: the disk is full.");
  throw cause instanceof Error && errorCode(cause) ? new OperatorError(`The restore failed: ${cause.message}`) : error;
}
