import { once } from "node:events";
import type { Settings } from "#contract/settings.ts";
import { createLog } from "#platform/log.ts";
import { createHost } from "./host.ts";
import { listen } from "./listener.ts";
import { type Services, startServices } from "./services.ts";

/** Starts the services, lets `prepare` at them, and then answers requests until the process is told to stop. */
export async function serveUntilStopped(
  settings: Settings,
  withPortal: boolean,
  prepare: (services: Services) => Promise<void>,
): Promise<void> {
  const stopRequested = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const services = await startServices(settings, createLog());
  try {
    await prepare(services);
    const listener = await listen(await createHost(services, { withPortal }), services);
    console.log(`fair-review is running at ${listener.url}`);
    await stopRequested;
    await listener.close();
  } finally {
    await services.close();
  }
}
