import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { Card } from "#app/components/card.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import type { Attempt, ReviewedQuestion } from "#contract/knowledge/learning/endpoints.ts";
import { labelled, questionKindNames } from "#contract/knowledge/learning/values.ts";
import { AttemptBadge } from "../learning/attempt-list.tsx";
import { words } from "../learning/words.ts";
import { messages } from "./messages.ts";

export type Heading = Omit<Attempt, "paper" | "review">;
export type ReviewPage = { questions: ReviewedQuestion[]; total: number; pageNum: number; onlyMistakes: boolean };

export function Result({ attempt, review }: { attempt: Heading; review: ReviewPage | null }): ReactElement {
  const t = useT();
  const address = useAddress();
  const { result, total, passMark, withheld } = attempt;
  if (!result) return <Callout tone="note">{t(messages.underWay, { at: minuteOf(attempt.endsAt) })}</Callout>;
  const { score, correct, endedAt } = result;
  const tabs = [
    { label: t(messages.everyQuestion), only: undefined },
    { label: t(messages.mistakes, { count: total - correct }), only: "mistakes" },
  ].map(({ label, only }) => ({
    label,
    to: address({ only, pageNum: undefined }, "review"),
    isCurrent: review?.onlyMistakes === Boolean(only),
  }));
  return (
    <>
      <Card title={t(messages.result)}>
        <p className="flex items-center">
          <span className="mr-3 text-3xl font-bold tabular-nums">{t(messages.points, { score })}</span>
          <AttemptBadge {...attempt} />
        </p>
        <p className="mt-2 text-slate-700">{t(messages.tally, { total, correct, passMark, at: minuteOf(endedAt) })}</p>
        {result.ranOut && <p className="text-slate-700">{t(messages.ranOut)}</p>}
      </Card>
      {withheld && <Callout tone="note">{t(messages[withheld])}</Callout>}
      {review && (
        <ListSection id="review" title={t(messages.review)}>
          <Tabs label={t(messages.everyQuestion)} tabs={tabs} />
          {review.questions.map((question) => (
            <Reviewed key={question.number} question={question} />
          ))}
          <Paging list="review" total={review.total} pageNum={review.pageNum} />
        </ListSection>
      )}
    </>
  );
}

function Reviewed({ question }: { question: ReviewedQuestion }): ReactElement {
  const t = useT();
  const { number, kind, stem, options, key, chosen, isCorrect, explanation } = question;
  const verdict = isCorrect ? messages.right : chosen.length > 0 ? messages.wrong : messages.blank;
  return (
    <article className="mb-4 max-w-4xl border-b border-slate-200 pb-4">
      <p className="mb-1 text-sm text-slate-600">
        <Badge tone={isCorrect ? "brand" : "fault"}>{t(verdict)}</Badge> {t(questionKindNames[kind])}
      </p>
      <h3 className="whitespace-pre-line font-bold leading-7">
        {number}. {stem}
      </h3>
      <ul className="my-2 space-y-1.5">
        {options.map((option, index) => (
          <li key={option}>
            {labelled(option, index)} {key.includes(index) && <Badge tone="strong">{t(messages.key)}</Badge>}{" "}
            {chosen.includes(index) && (
              <Badge tone={key.includes(index) ? "plain" : "fault"}>{t(messages.chosen)}</Badge>
            )}
          </li>
        ))}
      </ul>
      {explanation && (
        <p className="whitespace-pre-line rounded bg-slate-50 px-3 py-2 text-sm leading-6">
          <span className="mr-2 font-bold">{t(words.explanation)}</span>
          {explanation}
        </p>
      )}
    </article>
  );
}
