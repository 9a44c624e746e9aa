import { LRUCache } from "lru-cache";
import type { Context } from "#platform/http/binding.ts";
import { takeTurns } from "#platform/in-turn.ts";
import { programPath } from "#platform/package-files.ts";
import { openSandbox, type Sandbox } from "#platform/sandbox/index.ts";
import type { MendingResult, MendingTask } from "./child.ts";

/** One process for each kind of job at a time, so that many at once cannot take the server's memory. */
const turns = { check: takeTurns(), word: takeTurns(), text: takeTurns() };

/** A drafter checks one clause after another, so a process is kept for a minute or more after its last job. */
const warm = new LRUCache<MendingTask["job"], Sandbox<MendingTask, never, MendingResult>>({
  ttl: 60_000,
  ttlAutopurge: true,
  dispose: (sandbox) => sandbox.close(),
});

export const closeSandboxes = (): void => warm.clear();

/** Gives nothing if the process hung, crashed or outgrew its memory. */
export function runApart({ settings, log }: Context, task: MendingTask): Promise<MendingResult | undefined> {
  const { ANALYSIS_TIMEOUT_SECONDS: seconds, ANALYSIS_MEMORY_MB: memoryMegabytes } = settings;
  const limits = { quietSeconds: seconds, totalSeconds: seconds, memoryMegabytes };
  return turns[task.job](async () => {
    const sandbox = warm.get(task.job) ?? openSandbox(programPath("mending"), limits);
    warm.set(task.job, sandbox, { ttl: (seconds + 60) * 1000 });
    const outcome = await sandbox.run(task);
    if (outcome.ended === "crashed") log.error("mending crashed", outcome.detail);
    return outcome.ended === "done" ? outcome.result : undefined;
  });
}
