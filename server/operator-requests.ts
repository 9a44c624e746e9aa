/** Commands that need the data. While a server holds the data folder, they ask it to do the work. */
import { resolve } from "node:path";
import { z } from "zod";
import { resetPasswordOf } from "#api/identity/accounts/index.ts";
import type { Settings } from "#contract/settings.ts";
import { askHolder, FolderInUse } from "#platform/folder-lock.ts";
import { openPlatform, type Platform } from "#platform/index.ts";
import { createLog } from "#platform/log.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { copyDatabase } from "./backup/copy.ts";

const requestShape = z.discriminatedUnion("command", [
  z.object({ command: z.literal("reset-password"), userName: z.string() }),
  z.object({ command: z.literal("copy-database") }),
]);
/** The command picks the language, since the server may run under another locale. An older server sends no `zh`. */
const answerShape = z.object({ isDone: z.boolean(), message: z.string(), zh: z.string().optional() });

type OperatorRequest = z.output<typeof requestShape>;
type OperatorAnswer = z.output<typeof answerShape>;

async function perform(platform: Platform, request: OperatorRequest): Promise<OperatorAnswer> {
  if (request.command === "copy-database") {
    return copyDatabase(platform).then(
      (name) => ({ isDone: true, message: name }),
      (error: unknown) => ({
        isDone: false,
        message: `The server could not copy its database for the backup. ${error}`,
        zh: `运行中的服务未能为备份复制数据库。${error}`,
      }),
    );
  }
  const { userName } = request;
  const password = await resetPasswordOf(platform.db, userName);
  return password
    ? {
        isDone: true,
        message: `User:     ${userName}\nPassword: ${password}`,
        zh: `用户名：${userName}\n密码：  ${password}`,
      }
    : { isDone: false, message: `There is no user "${userName}".`, zh: `没有“${userName}”这个用户。` };
}

export async function answerOperator(platform: Platform, request: string): Promise<string> {
  return JSON.stringify(await perform(platform, requestShape.parse(JSON.parse(request))));
}

export async function requestOfOperator(settings: Settings, request: OperatorRequest): Promise<OperatorAnswer> {
  try {
    const { platform, close } = await openPlatform(settings, createLog(), []);
    return await perform(platform, request).finally(close);
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
  }
  return askServer(settings, request);
}

export async function askServer(settings: Settings, request: OperatorRequest): Promise<OperatorAnswer> {
  const answer = await askHolder(resolve(settings.DATA_DIR), JSON.stringify(request));
  if (!answer) {
    throw new OperatorError({
      zh: "占用数据目录的进程正在启动或停止，也可能是另一条命令或较旧的版本。请稍后重试，或先停止该进程。",
      en:
        "The process that holds the data folder is starting or stopping, or is another command or an older version. " +
        "Try again, or stop it first.",
    });
  }
  return answerShape.parse(JSON.parse(answer));
}
