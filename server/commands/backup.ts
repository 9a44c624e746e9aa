import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { isDiskFull } from "#platform/disk-space.ts";
import { createLog } from "#platform/log.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { looksLikeBackup } from "../backup/archive.ts";
import { takeBackup } from "../backup/take.ts";
import type { Command } from "../cli.ts";

const MOST_NAMED = 10;

export const backup: Command = async (args, settings) => {
  const [file, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!file || others.length > 0) throw new OperatorError("Name one file to write: fair-review backup FILE");
  const path = resolve(file);
  await refuseToOverwrite(path);

  const { saved, lost, earlierAt } = await takeBackup(settings, createLog(), path).catch((error: unknown) => {
    if (!isDiskFull(error)) throw error;
    throw new OperatorError(`No backup was made: the disk of ${path} or of the data folder is full.`);
  });
  console.log(`Wrote ${path}: the database and ${saved.length} files, ${statSync(path).size} bytes.`);
  if (lost.length === 0) return 0;
  console.error(`${lost.length} uploaded files are missing or damaged in the data folder, so the backup lacks them:`);
  for (const hash of lost.slice(0, MOST_NAMED)) console.error(`  ${hash}`);
  if (earlierAt) console.error(`The earlier backup may hold their last copies, so it was kept as ${earlierAt}.`);
  return 1;
};

/** A nightly backup may replace the last one, but a slip of the hand must not cost some other file. */
async function refuseToOverwrite(path: string): Promise<void> {
  if (statSync(path, { throwIfNoEntry: false }) && !(await looksLikeBackup(path))) {
    throw new OperatorError(`${path} exists and is not a backup, so it was left alone. Name another file.`);
  }
}
