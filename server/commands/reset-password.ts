import { parseArgs } from "node:util";
import { FIRST_USER_NAME } from "#api/identity/accounts/index.ts";
import { OperatorError } from "#platform/operator-error.ts";
import type { Command } from "../cli.ts";
import { runOnData } from "../operator-requests.ts";

export const resetPassword: Command = async (args, settings) => {
  const [userName = FIRST_USER_NAME, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (others.length > 0)
    throw new OperatorError({
      zh: "请只指定一个用户：fair-review reset-password [用户名]",
      en: "Name one user: fair-review reset-password [USER]",
    });
  return runOnData(settings, { command: "reset-password", userName });
};
