import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import { catalogue } from "#contract/common/wording.ts";
import type { Progress } from "#contract/review/documents/endpoints.ts";
import type { View } from "./view.ts";

const messages = catalogue({
  waiting: { zh: "正在排队，即将开始分析", en: "Waiting for its turn" },
  analysing: { zh: "正在读取并分析文件", en: "Reading and analysing the document" },
  mayLeave: {
    zh: "您可以离开此页，分析会继续进行。扫描件需要逐页识别，用时较长。",
    en: "You can leave this page; the analysis goes on. Scans are recognised page by page, which takes longer.",
  },
  failed: { zh: "分析失败，此文件尚未审查", en: "The analysis failed, so this document has not been reviewed" },
  failedAgain: { zh: "重新分析失败，以下是上一次的结果", en: "The new analysis failed; below is the earlier result" },
  partial: {
    zh: "部分内容未能读取，审查结果不完整",
    en: "Some of the document was not read, so this review is incomplete",
  },
  unplaced: {
    zh: "大模型有些意见核对不上，人工查看之前，审查结果不完整",
    en: "This review is incomplete until a person has looked at these findings of the model's",
  },
});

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
  const incomplete = isAllRead ? messages.unplaced : messages.partial;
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
