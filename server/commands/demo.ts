import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { randomPassword } from "#api/identity/accounts/index.ts";
import { roleNames } from "#contract/common/people.ts";
import type { Settings } from "#contract/settings.ts";
import { print, printData, t } from "#platform/terminal.ts";
import type { Command } from "../cli.ts";
import { fillDemo } from "../demo/index.ts";
import { serveUntilStopped } from "../serving.ts";

/** Always on a new, temporary data folder, whatever the settings say, so that it can never touch real data. */
export const demo: Command = async (args, settings) => {
  parseArgs({ args });
  const folder = await mkdtemp(join(tmpdir(), "fair-review-demo-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const password = settings.ADMIN_PASSWORD ?? randomPassword();
  const own: Settings = {
    ...settings,
    DATA_DIR: folder,
    DATABASE_URL: undefined,
    BACKUP_KEEP: 0,
    BUSINESS_URL: undefined,
    IDENTITY_URL: undefined,
    MANAGE_URL: undefined,
    ADMIN_PASSWORD: password,
    SAMPLE_DATA: true,
    LOG_REQUESTS: false,
    SMS_GATEWAY: "console",
    // The sample data is entered through the services, in its users' names.
    STAFF_NETWORKS: undefined,
    PASSWORD_CHANGE_FIRST: false,
    AUTHENTICATOR_ROLES: [],
    SEPARATE_ADMINISTRATORS: false,
  };

  print({
    zh: "正在生成示例数据。演示停止后，这些数据即被删除。",
    en: "Filling the demo with sample data. It is erased when the demo stops.",
  });
  await serveUntilStopped(own, { serves: "portal", runsJobs: true }, async (services) => {
    const { admin, reviewer, drafter, expert } = (await fillDemo(services, password)).people;
    for (const { userName, roles } of [admin, reviewer, drafter, expert]) {
      printData(`  ${userName.padEnd(10)}${roles.map((role) => t(roleNames[role])).join(t({ zh: "、", en: ", " }))}`);
    }
    print({ zh: `  密码：${password}`, en: `  Password: ${password}` });
  });
  return 0;
};
