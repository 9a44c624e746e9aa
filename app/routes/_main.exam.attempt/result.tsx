import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { Card } from "#app/components/card.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { useSay } from "#app/components/words.ts";
import type { Attempt, ReviewedQuestion } from "#contract/endpoints/learning.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { labelled, questionKindNames } from "#contract/values/learning.ts";
import { AttemptBadge } from "../_main.exam/attempt-list.tsx";
import { words } from "../_main.exam/words.ts";
import { messages } from "./messages.ts";

export type Heading = Omit<Attempt, "paper" | "review">;
export type ReviewPage = { questions: ReviewedQuestion[]; total: number; pageNum: number; onlyMistakes: boolean };

export function Result({ attempt, review }: { attempt: Heading; review: ReviewPage | null }): ReactElement {
  const say = useSay();
  const address = useAddress();
  const { result, total, passMark, withheld } = attempt;
  if (!result) return <Callout tone="note">{say(messages.underWay, { at: minuteOf(attempt.endsAt) })}</Callout>;
  const { score, correct, endedAt } = result;
  const tabs = [
    { label: say(messages.everyQuestion), only: undefined },
    { label: say(messages.mistakes, { count: total - correct }), only: "mistakes" },
  ].map(({ label, only }) => ({
    label,
    to: address({ only, pageNum: undefined }, "review"),
    isCurrent: review?.onlyMistakes === Boolean(only),
  }));
  return (
    <>
      <Card title={say(messages.result)}>
        <p className="flex items-center">
          <span className="mr-3 text-3xl font-bold tabular-nums">{say(messages.points, { score })}</span>
          <AttemptBadge {...attempt} />
        </p>
        <p className="mt-2 text-slate-700">
          {say(messages.tally, { total, correct, passMark, at: minuteOf(endedAt) })}
        </p>
        {result.ranOut && <p className="text-slate-700">{say(messages.ranOut)}</p>}
      </Card>
      {withheld && <Callout tone="note">{say(messages[withheld])}</Callout>}
      {review && (
        <ListSection id="review" title={say(messages.review)}>
          <Tabs label={say(messages.everyQuestion)} tabs={tabs} />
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
  const say = useSay();
  const { number, kind, stem, options, key, chosen, isCorrect, explanation } = question;
  const verdict = isCorrect ? messages.right : chosen.length > 0 ? messages.wrong : messages.blank;
  return (
    <article className="mb-4 max-w-4xl border-b border-slate-200 pb-4">
      <p className="mb-1 text-sm text-slate-600">
        <Badge tone={isCorrect ? "brand" : "fault"}>{say(verdict)}</Badge> {say(questionKindNames[kind])}
      </p>
      <h3 className="whitespace-pre-line font-bold leading-7">
        {number}. {stem}
      </h3>
      <ul className="my-2 space-y-1.5">
        {options.map((option, index) => (
          <li key={option}>
            {labelled(option, index)} {key.includes(index) && <Badge tone="strong">{say(messages.key)}</Badge>}{" "}
            {chosen.includes(index) && (
              <Badge tone={key.includes(index) ? "plain" : "fault"}>{say(messages.chosen)}</Badge>
            )}
          </li>
        ))}
      </ul>
      {explanation && (
        <p className="whitespace-pre-line rounded bg-slate-50 px-3 py-2 text-sm leading-6">
          <span className="mr-2 font-bold">{say(words.explanation)}</span>
          {explanation}
        </p>
      )}
    </article>
  );
}
