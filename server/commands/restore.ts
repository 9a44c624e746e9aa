import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Wording } from "#contract/common/wording.ts";
import { isDiskFull } from "#platform/disk-space.ts";
import { createLog } from "#platform/log.ts";
import { errorCode, OperatorError } from "#platform/operator-error.ts";
import { print, printError } from "#platform/terminal.ts";
import { type Manifest, verifyBackup } from "../backup/contents.ts";
import { restoreBackup } from "../backup/restore.ts";
import type { Command } from "../cli.ts";

export const restore: Command = async (args, settings) => {
  const options = { replace: { type: "boolean", default: false }, check: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file, ...others] = positionals;
  if (!file || others.length > 0) {
    throw new OperatorError({
      zh: "请指定一份备份：fair-review restore [--replace | --check] 文件",
      en: "Name one backup: fair-review restore [--replace | --check] FILE",
    });
  }
  const path = resolve(file);
  if (values.check) {
    const backup = described(await verifyBackup(path));
    print({ zh: `${path} 完好，是 ${backup.zh}。`, en: `${path} is whole: ${backup.en}.` });
    return 0;
  }

  const { manifest, fileCount, lost, keptAt } = await restoreBackup(settings, createLog(), path, values.replace).catch(
    explain,
  );
  const backup = described(manifest);
  print({
    zh: `已恢复 ${backup.zh}，含 ${fileCount} 个文件和 ${manifest.jobs.length} 项待处理的作业。`,
    en: `Restored ${backup.en}, with ${fileCount} files and ${manifest.jobs.length} waiting jobs.`,
  });
  if (lost.length > 0) {
    printError({
      zh: `有 ${lost.length} 个上传的文件在备份时已经丢失，其原件无法打开。`,
      en: `${lost.length} uploaded files were already lost when it was made, so their originals cannot be opened.`,
    });
  }
  if (keptAt)
    print({
      zh: `被替换的数据保留在 ${keptAt}，确认无误后可以删除。`,
      en: `The data that it replaced is kept in ${keptAt}. Delete that once you are sure.`,
    });
  return 0;
};

function described({ madeAt, programVersion, schemaVersion }: Manifest): Wording {
  return {
    zh: `${madeAt} 的备份（fair-review ${programVersion}，数据结构版本 ${schemaVersion}）`,
    en: `the backup of ${madeAt} (fair-review ${programVersion}, schema version ${schemaVersion})`,
  };
}

/** What the system or the database turns down, such as a missing right, is for the operator to mend. */
function explain(error: unknown): never {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  if (isDiskFull(error))
    throw new OperatorError({ zh: "未恢复任何数据：磁盘已满。", en: "Nothing was restored: the disk is full." });
  if (!(cause instanceof Error && errorCode(cause))) throw error;
  throw new OperatorError({ zh: `恢复失败：${cause.message}`, en: `The restore failed: ${cause.message}` });
}
