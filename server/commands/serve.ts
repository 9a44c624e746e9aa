import { once } from "node:events";
import { parseArgs } from "node:util";
import { FIRST_USER_NAME } from "#api/accounts/index.ts";
import { createLog } from "#platform/log.ts";
import type { Command } from "../cli.ts";
import { createHost } from "../host.ts";
import { listen } from "../listener.ts";
import { startServices } from "../services.ts";

export const serve: Command = async (args, settings) => {
  const { values } = parseArgs({ args, options: { "no-portal": { type: "boolean" } } });
  const stopRequested = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);

  const services = await startServices(settings, createLog());
  try {
    // Before anything else can fail: this is the only time that the password is known.
    if (services.firstPassword) {
      console.log("First run. Sign in with this account; the password is not shown again.");
      console.log(`  User:     ${FIRST_USER_NAME}`);
      console.log(`  Password: ${settings.ADMIN_PASSWORD ? "(the one in ADMIN_PASSWORD)" : services.firstPassword}`);
    }
    const listener = await listen(await createHost(services, { withPortal: !values["no-portal"] }), settings);
    console.log(`fair-review is running at ${listener.url}`);
    await stopRequested;
    await listener.close();
  } finally {
    await services.close();
  }
  return 0;
};
