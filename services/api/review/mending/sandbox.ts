import type { Context } from "#platform/http/binding.ts";
import { takeTurns } from "#platform/in-turn.ts";
import { programPath } from "#platform/package-files.ts";
import { openSandbox } from "#platform/sandbox/index.ts";
import type { MendingResult, MendingTask } from "./child.ts";

/** One process for each kind of job at a time, so that many at once cannot take the server's memory. */
const turns = { check: takeTurns(), word: takeTurns(), text: takeTurns() };

/** Gives nothing if the process hung, crashed or outgrew its memory. */
export function runApart({ settings, log }: Context, task: MendingTask): Promise<MendingResult | undefined> {
  const { ANALYSIS_TIMEOUT_SECONDS: seconds, ANALYSIS_MEMORY_MB: memoryMegabytes } = settings;
  const limits = { quietSeconds: seconds, totalSeconds: seconds, memoryMegabytes };
  return turns[task.job](async () => {
    const sandbox = openSandbox<MendingTask, never, MendingResult>(programPath("mending"), limits);
    const outcome = await sandbox.run(task).finally(sandbox.close);
    if (outcome.ended === "crashed") log.error("mending crashed", outcome.detail);
    return outcome.ended === "done" ? outcome.result : undefined;
  });
}
