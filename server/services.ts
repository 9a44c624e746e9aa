import { answerOnce } from "#api/common/idempotency/index.ts";
import { createFirstAdministrator, identify } from "#api/identity/accounts/index.ts";
import { identifyKey } from "#api/identity/api-keys/index.ts";
import { withinAllowances } from "#api/identity/trials/index.ts";
import type { Settings } from "#contract/settings.ts";
import { createDispatcher, type Dispatch } from "#platform/http/dispatcher.ts";
import { type OpenPlatform, openPlatform, type Platform } from "#platform/index.ts";
import type { Log } from "#platform/log.ts";
import { startScheduledJobs } from "#platform/scheduled-jobs.ts";
import { AREAS } from "./areas.ts";
import { answerOperator } from "./operator-requests.ts";

export type Services = {
  platform: Platform;
  dispatch: Dispatch;
  /** The administrator's password, on the run that created the account. */
  firstPassword: string | undefined;
  lost: OpenPlatform["lost"];
  close(): Promise<void>;
};

/** Opens the data, binds the handlers and starts the background work. */
export async function startServices(
  settings: Settings,
  log: Log,
  { runsJobs } = { runsJobs: true },
): Promise<Services> {
  const { platform, lock, lost, close } = await openPlatform(
    settings,
    log,
    AREAS.flatMap(({ queues = [] }) => queues),
  );
  try {
    for (const listener of AREAS.flatMap(({ listeners = [] }) => listeners)) listener.wire(platform);
    for (const area of AREAS) await area.start?.(runsJobs ? platform : withIdleWorkers(platform));
    const firstPassword = await createFirstAdministrator(platform.db, settings.ADMIN_PASSWORD);
    const stopScheduledJobs = startScheduledJobs(
      platform,
      runsJobs ? AREAS.flatMap(({ scheduledJobs = [] }) => scheduledJobs) : [],
    );
    lock?.answerWith((request) => answerOperator(platform, request));

    const handlers = AREAS.flatMap((area) => area.handlers);
    const dispatch = createDispatcher(platform, handlers, {
      identify: (token, isPassive) => identify(platform, token, isPassive),
      identifyKey: (secret) => identifyKey(platform.db, secret),
      answerOnce: (userId, key, answer) => answerOnce(platform.db, userId, key, answer),
      withinAllowances,
    });
    return {
      platform,
      dispatch,
      firstPassword,
      lost,
      async close() {
        for (const area of AREAS) area.stop?.();
        await stopScheduledJobs().then(close);
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Jobs are still queued, for another process to take. */
function withIdleWorkers(platform: Platform): Platform {
  const { jobs } = platform;
  return { ...platform, jobs: { ...jobs, work: (queue, worker) => jobs.work(queue, { ...worker, lanes: 0 }) } };
}
