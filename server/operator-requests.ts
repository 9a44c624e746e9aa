/** Commands that need the data. While a server holds the data folder, they ask it to do the work. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { z } from "zod";
import { resetPasswordOf } from "#api/identity/accounts/index.ts";
import { checkLog, lostAmong } from "#api/identity/audit-chain/index.ts";
import { wordNotice } from "#contract/notices.ts";
import type { Settings } from "#contract/settings.ts";
import { askHolder, FolderInUse } from "#platform/folder-lock.ts";
import { openPlatform, type Platform } from "#platform/index.ts";
import { createLog } from "#platform/log.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { print, printError } from "#platform/terminal.ts";
import { appointing, changeAppointments } from "./appointing.ts";
import { copyDatabase } from "./backup/copy.ts";

export const loggedHead = z.object({ time: z.string(), position: z.int(), hash: z.string() });
export type LoggedHead = z.output<typeof loggedHead>;

const requestShape = z.discriminatedUnion("command", [
  z.object({ command: z.literal("reset-password"), userName: z.string() }),
  z.object({ command: z.literal("copy-database") }),
  appointing,
  z.object({ command: z.literal("verify-audit"), heads: z.array(loggedHead) }),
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
  if (request.command === "administrators") {
    return changeAppointments(platform, request).then(
      ({ en, zh }) => ({ isDone: true, message: en, zh }),
      (error: unknown) => {
        if (!(error instanceof OperatorError)) throw error;
        return { isDone: false, message: error.wording.en, zh: error.wording.zh };
      },
    );
  }
  if (request.command === "verify-audit") return verifyAudit(platform, request.heads);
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

async function verifyAudit(platform: Platform, heads: readonly LoggedHead[]): Promise<OperatorAnswer> {
  const { sealed, unsealed, fault } = await checkLog(platform);
  if (fault) return { isDone: false, message: wordNotice(fault, "en"), zh: wordNotice(fault, "zh") };
  const [lost] = await lostAmong(platform.db, heads);
  if (lost)
    return {
      isDone: false,
      message: `The audit log no longer has the ${lost.position} entries that it had at ${lost.time}. It was rewritten or cut off, or an earlier backup was restored.`,
      zh: `审计日志已不是 ${lost.time} 时的那 ${lost.position} 条记录：它被改写或截短过，或者恢复过更早的备份。`,
    };
  const compared =
    heads.length > 0
      ? { en: "It agrees with the server's log.", zh: "与运行日志中的校验值一致。" }
      : {
          en: "Name the server's log files too, or a chain that was computed anew would pass.",
          zh: "请同时给出服务的运行日志文件，否则无法发现整条校验链被重新计算的情况。",
        };
  return {
    isDone: true,
    message: `The audit log is intact. Entries sealed: ${sealed}. Not sealed yet: ${unsealed}.\n${compared.en}`,
    zh: `审计日志完整。已封存 ${sealed} 条，尚未封存 ${unsealed} 条。\n${compared.zh}`,
  };
}

export async function answerOperator(platform: Platform, request: string): Promise<string> {
  return JSON.stringify(await perform(platform, requestShape.parse(JSON.parse(request))));
}

/** Prints the answer, and gives the exit code. */
export async function runOnData(settings: Settings, request: OperatorRequest): Promise<number> {
  if (!settings.DATABASE_URL && !existsSync(settings.DATA_DIR)) {
    throw new OperatorError({
      zh: `数据目录 ${resolve(settings.DATA_DIR)} 不存在。请检查 DATA_DIR。`,
      en: `There is no data folder at ${resolve(settings.DATA_DIR)}. Check DATA_DIR.`,
    });
  }
  const { isDone, message, zh = message } = await requestOfOperator(settings, request);
  (isDone ? print : printError)({ zh, en: message });
  return isDone ? 0 : 1;
}

async function requestOfOperator(settings: Settings, request: OperatorRequest): Promise<OperatorAnswer> {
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
