import { accountHandlers, createFirstAdministrator, identify } from "#api/accounts/index.ts";
import { openAnalyser } from "#api/analysis/index.ts";
import { analysisQueue, analysisWorker, documentHandlers } from "#api/documents/index.ts";
import { fileHandlers, sweepFiles } from "#api/files/index.ts";
import { letterHandlers } from "#api/letters/index.ts";
import type { Settings } from "#contract/settings.ts";
import type { Binding } from "#platform/http/binding.ts";
import { createDispatcher, type Dispatch } from "#platform/http/dispatcher.ts";
import { openPlatform, type Platform } from "#platform/index.ts";
import type { Log } from "#platform/log.ts";
import { answerOperator } from "./operator-requests.ts";

export const HANDLERS: readonly Binding[] = [
  ...accountHandlers,
  ...fileHandlers,
  ...documentHandlers,
  ...letterHandlers,
];

const QUEUES = [analysisQueue];

export type Services = {
  platform: Platform;
  dispatch: Dispatch;
  /** The administrator's password, on the run that created the account. */
  firstPassword: string | undefined;
  close(): Promise<void>;
};

/** Opens the data, binds the handlers and starts the background work. */
export async function startServices(settings: Settings, log: Log): Promise<Services> {
  const { platform, lock, close } = await openPlatform(settings, log, QUEUES);
  const firstPassword = await createFirstAdministrator(platform.db, settings.ADMIN_PASSWORD);
  await sweepFiles(platform);
  lock?.answerWith((request) => answerOperator(platform, request));

  const analyser = openAnalyser(settings, log);
  platform.jobs.work(analysisQueue, analysisWorker(platform, analyser));

  return {
    platform,
    dispatch: createDispatcher(platform, HANDLERS, (token) => identify(platform, token)),
    firstPassword,
    async close() {
      // A running analysis is cut short rather than waited for. Its job goes back in the queue for the next start.
      const stopped = platform.jobs.stop();
      analyser.close();
      await stopped;
      await close();
    },
  };
}
