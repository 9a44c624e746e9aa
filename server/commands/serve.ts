import { parseArgs } from "node:util";
import { FIRST_USER_NAME } from "#api/identity/accounts/index.ts";
import type { Settings } from "#contract/settings.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { print, t } from "#platform/terminal.ts";
import { vacancyNote } from "../appointing.ts";
import type { Command } from "../cli.ts";
import { type Duties, serveUntilStopped } from "../serving.ts";

export const serve: Command = async (args, settings) => {
  // Printed before the port is opened, which can fail: this is the only time that the password is known.
  await serveUntilStopped(settings, dutiesOf(args, settings), async ({ firstPassword, platform }) => {
    if (settings.SEPARATE_ADMINISTRATORS) for (const note of await vacancyNote(platform.db)) print(note);
    if (!firstPassword) return;
    print({
      zh: "首次运行。请用以下账号登录，密码只显示这一次。",
      en: "First run. Sign in with this account; the password is not shown again.",
    });
    print({ zh: `  用户名：${FIRST_USER_NAME}`, en: `  User:     ${FIRST_USER_NAME}` });
    const password = settings.ADMIN_PASSWORD
      ? t({ zh: "（即 ADMIN_PASSWORD 的值）", en: "(the one in ADMIN_PASSWORD)" })
      : firstPassword;
    print({ zh: `  密码：  ${password}`, en: `  Password: ${password}` });
  });
  return 0;
};

function dutiesOf(args: string[], { DATABASE_URL }: Settings): Duties {
  const flag = { type: "boolean", default: false } as const;
  const { values } = parseArgs({ args, options: { "no-portal": flag, "no-jobs": flag, "jobs-only": flag } });
  const { "no-portal": noPortal, "no-jobs": noJobs, "jobs-only": jobsOnly } = values;
  if (noJobs && jobsOnly)
    throw new OperatorError({
      zh: "--no-jobs 和 --jobs-only 不能同时使用。",
      en: "With both --no-jobs and --jobs-only there is nothing to do.",
    });
  if ((noJobs || jobsOnly) && !DATABASE_URL)
    throw new OperatorError({
      zh: "只有使用 PostgreSQL 时才能由多个进程分担工作。请设置 DATABASE_URL，或去掉该选项。",
      en: "Only processes on PostgreSQL can share the work. Set DATABASE_URL, or drop the flag.",
    });
  return { serves: jobsOnly ? "health" : noPortal ? "services" : "portal", runsJobs: !noJobs };
}
