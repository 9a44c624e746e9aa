import { useSubmit } from "@remix-run/react";
import { type ReactElement, type ReactNode, useRef } from "react";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { AskedQuestion, Attempt } from "#contract/knowledge/learning/endpoints.ts";
import { QUESTIONS_PER_PAGE } from "#contract/knowledge/learning/values.ts";
import { messages } from "./messages.ts";
import { QuestionField } from "./question-field.tsx";
import { StatusBar } from "./status-bar.tsx";
import { useSitting } from "./use-sitting.ts";

/** One page of an attempt. The page after the last has no questions, and asks before handing in. */
export type PaperPage = { page: number; questions: AskedQuestion[]; answered: boolean[] };

type Props = PaperPage & { attempt: Pick<Attempt, "id" | "endsAt" | "now"> };

/** Every button saves the page. Its value says where to go then: to a question's number, "check" or "handIn". */
function Go({
  to,
  isPrimary,
  children,
}: {
  to: number | string;
  isPrimary?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <button type="submit" name="go" value={to} className={isPrimary ? "button button-primary" : "button"}>
      {children}
    </button>
  );
}

export function Paper({ attempt, page, questions, answered: saved }: Props): ReactElement {
  const t = useT();
  const submit = useSubmit();
  const hasScripts = useScripts();
  const stamp = useRef<HTMLInputElement>(null);
  const sitting = useSitting(stamp, questions, attempt.now);
  const answered = saved.map((isAnswered, index) => {
    const onPage = sitting.questions.find(({ number }) => number === index + 1);
    return onPage ? onPage.chosen.length > 0 : isAnswered;
  });
  const pages = Math.ceil(saved.length / QUESTIONS_PER_PAGE);
  const firstOn = (which: number): number => (which - 1) * QUESTIONS_PER_PAGE + 1;

  function handInNow(): void {
    const fields = new FormData(stamp.current?.form ?? undefined);
    fields.set("go", "handIn");
    submit(fields, { method: "post" });
  }

  return (
    <PostForm intent="answer" hidden={{ id: attempt.id }}>
      <StatusBar {...sitting} endsAt={attempt.endsAt} loadedAt={attempt.now} onTimeUp={handInNow} />
      <div className="items-start lg:flex">
        <div className="mb-4 min-w-0 flex-1">
          {questions.map((question) => (
            <QuestionField key={question.number} question={question} onChange={sitting.noteChange} />
          ))}
          {page > pages ? (
            <Check answered={answered} />
          ) : (
            <>
              {/* Enter presses a form's first button, so that is the one which goes on. */}
              <div className="cluster">
                <Go to={page < pages ? firstOn(page + 1) : "check"} isPrimary>
                  {t(messages.next)}
                </Go>
                {page > 1 && <Go to={firstOn(page - 1)}>{t(messages.previous)}</Go>}
                <span className="text-sm text-slate-600">{t(messages.page, { page, pages })}</span>
              </div>
              <p className="mt-3 hidden text-sm text-slate-600 md:block">
                {t(messages.keys)}
                {hasScripts && t(messages.letterKeys)}
              </p>
            </>
          )}
        </div>
        <AnswerSheet answered={answered} isChecking={page > pages} />
      </div>
      <input ref={stamp} type="hidden" name="chosenAt" value={sitting.chosenAt} />
    </PostForm>
  );
}

function Check({ answered }: { answered: boolean[] }): ReactElement {
  const t = useT();
  const count = answered.filter((isAnswered) => !isAnswered).length;
  return (
    <section aria-labelledby="check" className="card p-5">
      <h2 id="check" tabIndex={-1} className="scroll-mt-24 text-lg font-bold">
        {t(messages.check)}
      </h2>
      <p className={`mt-2 ${count > 0 ? "font-bold text-fault" : ""}`}>
        {count > 0 ? t(messages.someLeft, { count }) : t(messages.noneLeft)}
      </p>
      <p className="mb-4 mt-1">{t(messages.final)}</p>
      <div className="cluster">
        <Go to="handIn" isPrimary>
          {t(messages.handIn)}
        </Go>
        <Go to={Math.max(0, answered.indexOf(false)) + 1}>{t(messages.backToQuestions)}</Go>
      </div>
    </section>
  );
}

function AnswerSheet({ answered, isChecking }: { answered: boolean[]; isChecking: boolean }): ReactElement {
  const t = useT();
  const numbered = answered.map((isAnswered, index) => ({ isAnswered, number: index + 1 }));
  return (
    <section aria-labelledby="sheet" className="card top-14 shrink-0 p-4 lg:sticky lg:ml-4 lg:w-64">
      <h2 id="sheet" className="font-bold">
        {t(messages.card)}
      </h2>
      <p className="mb-2 text-sm text-slate-600">
        {t(messages.answeredCount, { answered: answered.filter(Boolean).length, total: answered.length })}
      </p>
      {!isChecking && <Go to="check">{t(messages.toCheck)}</Go>}
      <div className="-mx-1 mt-2 grid grid-cols-5 gap-1.5 overflow-y-auto p-1 text-sm tabular-nums lg:max-h-[60vh]">
        {numbered.map(({ isAnswered, number }) => (
          <button
            key={number}
            type="submit"
            name="go"
            value={number}
            aria-label={t(isAnswered ? messages.answered : messages.unanswered, { number })}
            className={`rounded border py-1.5 ${isAnswered ? "border-brand bg-brand font-bold text-white" : "border-dashed border-slate-500"}`}
          >
            {number}
          </button>
        ))}
      </div>
    </section>
  );
}
