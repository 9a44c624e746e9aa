import { loadSettings, type Settings, SettingsError } from "#contract/settings.ts";
import { isDiskFull } from "#platform/disk-space.ts";
import { errorCode, OperatorError } from "#platform/operator-error.ts";
import { packageVersion } from "#platform/package-files.ts";

/** Resolves to the exit code. */
export type Command = (args: string[], settings: Settings) => Promise<number>;

// Loaded on demand, so that `review` does not pay for starting a database driver and a web server.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./commands/serve.ts")).serve],
  ["demo", async () => (await import("./commands/demo.ts")).demo],
  ["review", async () => (await import("./commands/review.ts")).review],
  ["read", async () => (await import("./commands/read.ts")).read],
  ["openapi", async () => (await import("./commands/openapi.ts")).openapi],
  ["backup", async () => (await import("./commands/backup.ts")).backup],
  ["restore", async () => (await import("./commands/restore.ts")).restore],
  ["reset-password", async () => (await import("./commands/reset-password.ts")).resetPassword],
]);

const USAGE = `Usage: fair-review COMMAND

  serve [--no-portal]                 Run the portal and the services on one port
  serve --no-jobs | --jobs-only       Share the work among processes on one PostgreSQL
  demo                                Serve fictional sample data, from a temporary folder
  review [--json] [--kind KIND] FILE… Review files; KIND is policy, tender or procurement
  review --explain FILE…              Also show what matched in each clause, what excused it, and its score
  review --model FILE…                Also have the model at LLM_BASE_URL read them
  read FILE                           Print a file's text as the engine sees it
  backup FILE                         Write the database and the files to one archive
  restore [--replace | --check] FILE  Load an archive, or only verify it
  reset-password [USER]               Give USER (default admin) a new password, and print it
  openapi                             Print the services' OpenAPI document

Settings come from the environment or .env; see docs/operating.md.`;

const MISUSE = 2;

async function main([name = "", ...args]: string[]): Promise<number> {
  if (name === "--version") {
    console.log(packageVersion());
    return 0;
  }
  if (name === "help" || [name, ...args].some((word) => word === "--help" || word === "-h")) {
    console.log(USAGE);
    return 0;
  }
  const load = COMMANDS.get(name);
  if (!load) {
    console.error(name ? `There is no command "${name}".\n\n${USAGE}` : USAGE);
    return MISUSE;
  }
  try {
    return await (await load())(args, loadSettings());
  } catch (error) {
    if (isDiskFull(error)) {
      console.error("The disk of the data folder or of the database is full. Free some space, and run this again.");
      return 1;
    }
    const isMisuse = error instanceof OperatorError || error instanceof SettingsError;
    if (!(error instanceof Error && (isMisuse || errorCode(error)?.startsWith("ERR_PARSE_ARGS")))) throw error;
    console.error(error.message);
    return MISUSE;
  }
}

// A reader that has seen enough, as in `fair-review read FILE | head`, is no error.
process.stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? 0 : 1));

process.exitCode = await main(process.argv.slice(2));
