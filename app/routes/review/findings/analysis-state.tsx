import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import type { Progress } from "#contract/review/documents/endpoints.ts";
import { deepMessages } from "./deep-messages.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

export function AnalysisProgress({ record: { id, status, progress } }: { record: Progress }): ReactElement {
  const t = useT();
  const doing = t(status === "queued" ? messages.waiting : messages.analysing);
  return (
    <div className="card mx-auto my-10 max-w-xl p-8 text-center">
      <div role="status">
        <p className="text-lg font-bold">{doing}</p>
        {progress && <p className="tabular-nums">{t(reviewWords.pageProgress, progress)}</p>}
      </div>
      <progress aria-label={doing} value={progress?.page} max={progress?.pages} className="my-4 w-full" />
      <p className="mb-4 text-sm text-slate-600">{t(messages.mayLeave)}</p>
      <LiveProgress ids={[id]} />
    </div>
  );
}

/** Why a review is failed or partial. It stands above the findings, so that nobody takes them for the whole. */
export function AnalysisProblems({ record, reading }: Pick<View, "record" | "reading">): ReactElement | null {
  const { status, problems, parts } = record;
  const t = useT();
  if (problems.length === 0) return null;
  const isAllRead = reading?.state === "done" && reading.hasGaps && reading.discarded === problems.length;
  const incomplete = isAllRead ? deepMessages.unplaced : messages.partial;
  const heading = status === "partial" ? incomplete : parts.length > 0 ? messages.failedAgain : messages.failed;
  return (
    <Callout tone="fault" className="mb-4">
      <h2 className="font-bold">{t(heading)}</h2>
      {problems.map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
    </Callout>
  );
}
