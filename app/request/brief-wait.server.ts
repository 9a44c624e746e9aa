import { setTimeout as sleep } from "node:timers/promises";

/** Until a stream of progress ends, or the time is up. The work is safe by now, so a failure to watch it is nothing to tell. */
export async function waitBriefly(progress: AsyncIterator<unknown>, milliseconds: number): Promise<void> {
  const timeUp = sleep(milliseconds, { done: true }, { ref: false });
  while (!(await Promise.race([progress.next().catch(() => ({ done: true })), timeUp])).done);
  progress.return?.().catch(() => {});
}
