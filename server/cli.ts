import { loadSettings, type Settings, SettingsError } from "#contract/settings.ts";
import { isDiskFull } from "#platform/disk-space.ts";
import { errorCode, OperatorError } from "#platform/operator-error.ts";
import { packageVersion } from "#platform/package-files.ts";
import { print, printData, printError } from "#platform/terminal.ts";
import { setUpFault } from "./set-up-faults.ts";
import { argumentFault, USAGE } from "./usage.ts";

/** Resolves to the exit code. */
export type Command = (args: string[], settings: Settings) => Promise<number>;

// Loaded on demand, so that `review` does not pay for starting a database driver and a web server.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./commands/serve.ts")).serve],
  ["demo", async () => (await import("./commands/demo.ts")).demo],
  ["review", async () => (await import("./commands/review.ts")).review],
  ["read", async () => (await import("./commands/read.ts")).read],
  ["collect", async () => (await import("./commands/collect.ts")).collect],
  ["openapi", async () => (await import("./commands/openapi.ts")).openapi],
  ["backup", async () => (await import("./commands/backup.ts")).backup],
  ["restore", async () => (await import("./commands/restore.ts")).restore],
  ["reset-password", async () => (await import("./commands/reset-password.ts")).resetPassword],
  ["administrators", async () => (await import("./commands/administrators.ts")).administrators],
  ["verify-audit", async () => (await import("./commands/verify-audit.ts")).verifyAudit],
]);

const MISUSE = 2;

async function main([name = "", ...args]: string[]): Promise<number> {
  if (name === "--version") {
    printData(packageVersion());
    return 0;
  }
  if (name === "help" || [name, ...args].some((word) => word === "--help" || word === "-h")) {
    print(USAGE);
    return 0;
  }
  const load = COMMANDS.get(name);
  if (!load) {
    if (name) printError({ zh: `没有“${name}”这个命令。\n`, en: `There is no command "${name}".\n` });
    printError(USAGE);
    return MISUSE;
  }
  try {
    return await (await load())(args, loadSettings());
  } catch (error) {
    if (isDiskFull(error)) {
      printError({
        zh: "数据目录或数据库所在的磁盘已满。请腾出空间后重新运行。",
        en: "The disk of the data folder or of the database is full. Free some space, and run this again.",
      });
      return 1;
    }
    const isMisuse = error instanceof OperatorError || error instanceof SettingsError;
    const fault = isMisuse ? error.wording : (setUpFault(error) ?? (error instanceof Error && argumentFault(error)));
    if (!fault) throw error;
    printError(fault);
    return MISUSE;
  }
}

// A reader that has seen enough, as in `fair-review read FILE | head`, is no error.
process.stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? 0 : 1));

process.exitCode = await main(process.argv.slice(2));
