import { parseArgs } from "node:util";
import { FIRST_USER_NAME } from "#api/accounts/index.ts";
import type { Command } from "../cli.ts";
import { serveUntilStopped } from "../serving.ts";

export const serve: Command = async (args, settings) => {
  const { values } = parseArgs({ args, options: { "no-portal": { type: "boolean" } } });
  // Printed before the port is opened, which can fail: this is the only time that the password is known.
  await serveUntilStopped(settings, !values["no-portal"], async ({ firstPassword }) => {
    if (!firstPassword) return;
    console.log("First run. Sign in with this account; the password is not shown again.");
    console.log(`  User:     ${FIRST_USER_NAME}`);
    console.log(`  Password: ${settings.ADMIN_PASSWORD ? "(the one in ADMIN_PASSWORD)" : firstPassword}`);
  });
  return 0;
};
