import { once } from "node:events";
import type { Settings } from "#contract/settings.ts";
import { createLog } from "#platform/log.ts";
import { startScheduledJobs } from "#platform/scheduled-jobs.ts";
import { print } from "#platform/terminal.ts";
import { NIGHTLY_JOBS } from "./backup/nightly.ts";
import { createHost, type Serves } from "./host.ts";
import { listen } from "./listener.ts";
import { type Services, startServices } from "./services.ts";

/** The part of the work that falls to this process. */
export type Duties = { serves: Serves; runsJobs: boolean };

/**
 * Starts the services, lets `prepare` at them, and then answers requests until the process is told to stop or the
 * embedded database is lost.
 */
export async function serveUntilStopped(
  settings: Settings,
  { serves, runsJobs }: Duties,
  prepare: (services: Services) => Promise<void>,
): Promise<void> {
  const stopRequested = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const log = createLog();
  const services = await startServices(settings, log, { runsJobs });
  let stopBackups: (() => Promise<void>) | undefined;
  try {
    await prepare(services);
    if (runsJobs) stopBackups = startScheduledJobs(services.platform, NIGHTLY_JOBS);
    const listener = await listen(await createHost(services, serves), services);
    print({ zh: `fair-review 已启动，地址为 ${listener.url}`, en: `fair-review is running at ${listener.url}` });
    const cause = await Promise.race([stopRequested, services.lost]);
    await listener.close();
    if (cause instanceof Error) throw cause;
  } finally {
    await stopBackups?.();
    await services.close();
  }
}
