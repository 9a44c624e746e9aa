import type { ReactElement } from "react";
import { SubmissionBadge } from "#app/components/submission-badge.tsx";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import type { Submission } from "#contract/review/submissions/endpoints.ts";
import { messages } from "./messages.ts";

export function SubmissionCard({ submission, isOwn }: { submission: Submission; isOwn: boolean }): ReactElement {
  const t = useT();
  const { id, from, to, status, answer, endedBy, endedAt } = submission;
  return (
    <article className="card space-y-3 p-5">
      <div>
        <div className="cluster">
          <h2 className="text-lg font-bold">{t(messages.route, { from, to })}</h2>
          <SubmissionBadge submission={submission} />
        </div>
        <p className="mt-1 text-sm text-slate-600">
          {submission.submittedBy} · {minuteOf(submission.submittedAt)}
        </p>
      </div>
      {answer && endedAt && (
        <div className="border-l-4 border-brand bg-brand-tint px-3 py-2">
          <Statement title={t(status === "returned" ? messages.lack : messages.opinion)} text={answer} />
          <p className="mt-1 text-sm text-slate-600">
            {endedBy} · {minuteOf(endedAt)}
          </p>
        </div>
      )}
      <Statement title={t(messages.explanation)} text={submission.explanation} />
      <Statement title={t(messages.firstOpinion)} text={submission.firstOpinion} />
      {isOwn && status === "awaiting" && (
        <PostForm intent="withdraw" hidden={{ id }} className="print:hidden">
          <button type="submit" className="button button-small">
            {t(messages.withdraw)}
          </button>
        </PostForm>
      )}
    </article>
  );
}

function Statement({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <div>
      <h3 className="text-sm font-bold text-slate-700">{title}</h3>
      <p lang="zh-CN" className="whitespace-pre-line">
        {text}
      </p>
    </div>
  );
}
