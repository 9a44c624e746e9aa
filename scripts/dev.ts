// `npm run dev`: the portal under Vite, which reloads the page on a change, in front of the services, which are
// rebuilt and restarted on one.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { BASE_PATHS } from "#contract/common/wire.ts";
import { loadSettings } from "#contract/settings.ts";
import { takeTurns } from "#platform/in-turn.ts";

const { PORT, HOST } = loadSettings();
const servicesUrl = `http://127.0.0.1:${PORT + 1}`;

function start(args: string[], env: Record<string, string>): ChildProcess {
  return spawn(process.execPath, args, {
    stdio: ["ignore", "inherit", "inherit"],
    env: { SMS_GATEWAY: "console", ...process.env, ...env },
  });
}

const startServices = (): ChildProcess =>
  start(["bin/fair-review.js", "serve", "--no-portal"], { PORT: String(PORT + 1), HOST: "127.0.0.1" });

let services = startServices();
const portal = start(
  ["node_modules/@remix-run/dev/dist/cli.js", "vite:dev", "--host", HOST, "--port", String(PORT), "--strictPort"],
  {
    BUSINESS_URL: servicesUrl + BASE_PATHS.business,
    IDENTITY_URL: servicesUrl + BASE_PATHS.identity,
  },
);

async function restartServices(): Promise<void> {
  // The data folder's lock is free only once the old process has gone.
  if (services.kill()) await once(services, "exit");
  services = startServices();
}

const inTurn = takeTurns();
let settling: NodeJS.Timeout | undefined;
for (const folder of ["server", "services"]) {
  watch(folder, { recursive: true }, () => {
    clearTimeout(settling);
    settling = setTimeout(() => inTurn(restartServices), 200);
  });
}

await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM"), once(portal, "exit")]);
for (const child of [services, portal]) child.kill();
process.exit();
