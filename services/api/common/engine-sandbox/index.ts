import { LRUCache } from "lru-cache";
import { type Notice, notice } from "#contract/notices.ts";
import type { Settings } from "#contract/settings.ts";
import type { Log } from "#platform/log.ts";
import { programPath } from "#platform/package-files.ts";
import { openSandbox } from "#platform/sandbox/index.ts";
import type { Analysis, AnalysisTask, ChildAnswer, ChildTask, FinishedAnalysis, PageProgress } from "./task.ts";

export type { Analysis, FinishedAnalysis, PageProgress } from "./task.ts";

export type Analyser = {
  /** Whatever the file holds, the answer is an analysis: a hang or a crash becomes a failed one with its cause. */
  analyse(
    task: AnalysisTask,
    onProgress?: (progress: PageProgress) => void,
    cancelled?: AbortSignal,
  ): Promise<Analysis>;
  close(): void;
};

/** A long scan reports each page, and so may outlast the timeout; but not by more than this many times. */
const MOST_TIMEOUTS = 30;

/**
 * Tenders made from one template share its pictures. Their text is kept in memory alone, and for an hour after a file
 * last held them, so that of a removed document reaches no disk or backup and is soon gone.
 */
const pictureCache = new LRUCache<string, string>({
  maxSize: 250_000,
  maxEntrySize: 25_000,
  sizeCalculation: (text, hash) => text.length + hash.length,
  ttl: 60 * 60 * 1000,
  ttlAutopurge: true,
});

export function openAnalyser(settings: Settings, log: Log): Analyser {
  const { ANALYSIS_TIMEOUT_SECONDS: quietSeconds, ANALYSIS_MEMORY_MB: memoryMegabytes } = settings;
  const sandbox = openSandbox<ChildTask, PageProgress, ChildAnswer>(programPath("analysis"), {
    quietSeconds,
    totalSeconds: quietSeconds * MOST_TIMEOUTS,
    memoryMegabytes,
  });

  async function analyse(
    task: AnalysisTask,
    onProgress?: (progress: PageProgress) => void,
    cancelled?: AbortSignal,
  ): Promise<Analysis> {
    const outcome = await sandbox.run({ ...task, pictures: new Map(pictureCache.entries()) }, onProgress, cancelled);
    switch (outcome.ended) {
      case "done":
        for (const [hash, text] of outcome.result.pictures) pictureCache.set(hash, text);
        return outcome.result.analysis;
      case "too-slow":
        return { status: "failed", cause: notice("file.tooSlow", { seconds: outcome.seconds }) };
      case "too-heavy":
        return { status: "failed", cause: notice("file.tooHeavy", { megabytes: memoryMegabytes }) };
      case "crashed":
        log.error("analysis crashed", outcome.detail);
        return { status: "failed", cause: notice("file.crashed") };
    }
  }

  return { analyse, close: sandbox.close };
}

/** Why a review is failed or partial. */
export function problemsOf(
  analysis: Exclude<Analysis, FinishedAnalysis> | Pick<FinishedAnalysis, "status" | "gaps">,
): Notice[] {
  return analysis.status === "failed" ? [analysis.cause] : analysis.gaps;
}
