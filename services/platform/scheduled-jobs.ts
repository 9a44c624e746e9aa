import { setTimeout as sleep } from "node:timers/promises";
import type { Platform } from "./index.ts";

/**
 * Work that is due by the clock, such as a reminder. It is asked at each start and every few minutes, in every
 * process, so it must work out from the database what is due by `now` and not yet done.
 */
export type ScheduledJob = {
  name: string;
  run(platform: Platform, now: Date, stopping?: AbortSignal): Promise<void>;
  /** Gives it a pace of its own, so that it neither waits for the others nor holds them up. */
  everyMs?: number;
};

const EVERY_MS = 5 * 60_000;

/** Gives the function that stops them. */
export function startScheduledJobs(platform: Platform, scheduledJobs: readonly ScheduledJob[]): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function loop(jobs: readonly ScheduledJob[], everyMs = EVERY_MS): Promise<void> {
    while (!signal.aborted) {
      for (const { name, run } of jobs) {
        if (signal.aborted) return;
        await run(platform, new Date(), signal).catch((error) =>
          platform.log.error("routine failed", error, { routine: name }),
        );
      }
      await sleep(everyMs, undefined, { signal }).catch(() => {});
    }
  }

  const running = Promise.all([
    loop(scheduledJobs.filter(({ everyMs }) => !everyMs)),
    ...scheduledJobs.filter(({ everyMs }) => everyMs).map((job) => loop([job], job.everyMs)),
  ]);
  return async () => {
    stopping.abort();
    await running;
  };
}
