import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { isDiskFull } from "#platform/disk-space.ts";
import { createLog } from "#platform/log.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { print, printData, printError } from "#platform/terminal.ts";
import { looksLikeBackup } from "../backup/archive.ts";
import { takeBackup } from "../backup/take.ts";
import type { Command } from "../cli.ts";

const MOST_NAMED = 10;

export const backup: Command = async (args, settings) => {
  const [file, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!file || others.length > 0)
    throw new OperatorError({
      zh: "请指定一个要写入的文件：fair-review backup 文件",
      en: "Name one file to write: fair-review backup FILE",
    });
  const path = resolve(file);
  await refuseToOverwrite(path);

  const { saved, lost, earlierAt } = await takeBackup(settings, createLog(), path).catch((error: unknown) => {
    if (!isDiskFull(error)) throw error;
    throw new OperatorError({
      zh: `未能备份：${path} 或数据目录所在的磁盘已满。`,
      en: `No backup was made: the disk of ${path} or of the data folder is full.`,
    });
  });
  const { size } = statSync(path);
  print({
    zh: `已备份到 ${path}：数据库和 ${saved.length} 个文件，共 ${size} 字节。`,
    en: `Wrote ${path}: the database and ${saved.length} files, ${size} bytes.`,
  });
  if (lost.length === 0) return 0;
  printError({
    zh: `数据目录中有 ${lost.length} 个上传的文件丢失或损坏，未能备份：`,
    en: `${lost.length} uploaded files are missing or damaged in the data folder, so the backup lacks them:`,
  });
  for (const hash of lost.slice(0, MOST_NAMED)) printData(`  ${hash}`, "error");
  if (earlierAt)
    printError({
      zh: `上一份备份中可能还有这些文件，已将其保留为 ${earlierAt}。`,
      en: `The earlier backup may hold their last copies, so it was kept as ${earlierAt}.`,
    });
  return 1;
};

/** A nightly backup may replace the last one, but a slip of the hand must not cost some other file. */
async function refuseToOverwrite(path: string): Promise<void> {
  if (statSync(path, { throwIfNoEntry: false }) && !(await looksLikeBackup(path))) {
    throw new OperatorError({
      zh: `${path} 已存在且不是备份，未作改动。请另选文件名。`,
      en: `${path} exists and is not a backup, so it was left alone. Name another file.`,
    });
  }
}
