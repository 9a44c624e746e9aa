import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { FIRST_USER_NAME } from "#api/identity/accounts/index.ts";
import { OperatorError } from "#platform/operator-error.ts";
import type { Command } from "../cli.ts";
import { requestOfOperator } from "../operator-requests.ts";

export const resetPassword: Command = async (args, settings) => {
  const [userName = FIRST_USER_NAME, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (others.length > 0) throw new OperatorError("Name one user: fair-review reset-password [USER]");
  if (!settings.DATABASE_URL && !existsSync(settings.DATA_DIR)) {
    throw new OperatorError(`There is no data folder at ${resolve(settings.DATA_DIR)}. Check DATA_DIR.`);
  }
  const { isDone, message } = await requestOfOperator(settings, { command: "reset-password", userName });
  (isDone ? console.log : console.error)(message);
  return isDone ? 0 : 1;
};
