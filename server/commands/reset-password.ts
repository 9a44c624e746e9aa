import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { FIRST_USER_NAME } from "#api/identity/accounts/index.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { print, printError } from "#platform/terminal.ts";
import type { Command } from "../cli.ts";
import { requestOfOperator } from "../operator-requests.ts";

export const resetPassword: Command = async (args, settings) => {
  const [userName = FIRST_USER_NAME, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (others.length > 0)
    throw new OperatorError({
      zh: "请只指定一个用户：fair-review reset-password [用户名]",
      en: "Name one user: fair-review reset-password [USER]",
    });
  if (!settings.DATABASE_URL && !existsSync(settings.DATA_DIR)) {
    throw new OperatorError({
      zh: `数据目录 ${resolve(settings.DATA_DIR)} 不存在。请检查 DATA_DIR。`,
      en: `There is no data folder at ${resolve(settings.DATA_DIR)}. Check DATA_DIR.`,
    });
  }
  const { isDone, message, zh = message } = await requestOfOperator(settings, { command: "reset-password", userName });
  (isDone ? print : printError)({ zh, en: message });
  return isDone ? 0 : 1;
};
