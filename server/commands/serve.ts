import { parseArgs } from "node:util";
import { FIRST_USER_NAME } from "#api/identity/accounts/index.ts";
import type { Settings } from "#contract/settings.ts";
import { OperatorError } from "#platform/operator-error.ts";
import type { Command } from "../cli.ts";
import { type Duties, serveUntilStopped } from "../serving.ts";

export const serve: Command = async (args, settings) => {
  // Printed before the port is opened, which can fail: this is the only time that the password is known.
  await serveUntilStopped(settings, dutiesOf(args, settings), async ({ firstPassword }) => {
    if (!firstPassword) return;
    console.log("First run. Sign in with this account; the password is not shown again.");
    console.log(`  User:     ${FIRST_USER_NAME}`);
    console.log(`  Password: ${settings.ADMIN_PASSWORD ? "(the one in ADMIN_PASSWORD)" : firstPassword}`);
  });
  return 0;
};

function dutiesOf(args: string[], { DATABASE_URL }: Settings): Duties {
  const flag = { type: "boolean", default: false } as const;
  const { values } = parseArgs({ args, options: { "no-portal": flag, "no-jobs": flag, "jobs-only": flag } });
  const { "no-portal": noPortal, "no-jobs": noJobs, "jobs-only": jobsOnly } = values;
  if (noJobs && jobsOnly) throw new OperatorError("With both --no-jobs and --jobs-only there is nothing to do.");
  if ((noJobs || jobsOnly) && !DATABASE_URL)
    throw new OperatorError("Only processes on PostgreSQL can share the work. Set DATABASE_URL, or drop the flag.");
  return { serves: jobsOnly ? "health" : noPortal ? "services" : "portal", runsJobs: !noJobs };
}
