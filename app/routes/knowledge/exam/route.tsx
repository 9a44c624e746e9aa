import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Callout } from "#app/components/callout.tsx";
import { Card } from "#app/components/card.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { api } from "#contract/index.ts";
import type { Exam } from "#contract/knowledge/learning/endpoints.ts";
import { attemptLink, offeringKindNames, offeringLink } from "#contract/knowledge/learning/values.ts";
import { AttemptList, type AttemptPage } from "../learning/attempt-list.tsx";
import { AuthorLinks, StudyLine } from "../learning/progress.tsx";
import { words } from "../learning/words.ts";
import { messages } from "./messages.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(offeringKindNames.exam);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<{ exam: Exam; attempts: AttemptPage }>> {
  const context = await guard(args);
  const { pageNum } = queryOf(context, api.learning.attempts.input.pick({ pageNum: true })).query;
  const exam = await context.services.call(api.learning.exam, { id: subjectOf(context) });
  const attempts = await context.services.call(api.learning.attempts, { examId: exam.id, pageNum });
  return json({ exam, attempts: { ...attempts, pageNum } });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    start: intent(api.learning.start.input, async (exam) =>
      redirect(attemptLink((await context.services.call(api.learning.start, exam)).id)),
    ),
  });
}

export default function ExamDetail(): ReactElement {
  const t = useT();
  const { exam, attempts } = useLoaderData<typeof loader>();
  const left = exam.attemptsAllowed === null ? null : Math.max(0, exam.attemptsAllowed - exam.attempts);
  const figures = [
    [t(messages.questions), exam.questionsAsked],
    [t(messages.minutes), exam.minutes],
    [t(words.passMark), exam.passMark],
    [t(messages.attemptsLeft), left ?? t(messages.noLimit)],
  ];
  return (
    <Page
      title={exam.title}
      lead={<StudyLine study={exam} />}
      back={{ to: "/exam/examsList", label: t(words.exams) }}
      actions={<AuthorLinks {...exam} />}
    >
      <p className="mb-4 whitespace-pre-line text-sm text-slate-700">{exam.summary}</p>
      <Card title={t(messages.rules)}>
        <dl className="grid max-w-3xl grid-cols-2 gap-3 sm:grid-cols-4">
          {figures.map(([term, value]) => (
            <div key={term} className="rounded bg-slate-50 px-4 py-3">
              <dt className="text-sm text-slate-600">{term}</dt>
              <dd className="text-2xl font-bold tabular-nums">{value}</dd>
            </div>
          ))}
        </dl>
        <ul className="my-4 list-disc space-y-1 pl-5">
          <li>{t(messages.clock)}</li>
          <li>{t(messages.marking)}</li>
          <li>{t(messages.explanations)}</li>
          {exam.course && (
            <li>
              {t(messages.course)}
              <Link to={offeringLink({ id: exam.course.id, kind: "course" })} className="link">
                {exam.course.title}
              </Link>
            </li>
          )}
        </ul>
        <WayIn exam={exam} isSpent={left === 0} />
      </Card>
      <AttemptList {...attempts} />
    </Page>
  );
}

function WayIn({ exam, isSpent }: { exam: Exam; isSpent: boolean }): ReactElement {
  const t = useT();
  if (exam.openAttemptId) {
    return (
      <Link to={attemptLink(exam.openAttemptId)} className="button button-primary">
        {t(messages.resume)}
      </Link>
    );
  }
  if (!exam.isOffered) return <Callout tone="note">{t(messages.notOpen)}</Callout>;
  if (isSpent) return <Callout tone="note">{t(exam.state === "done" ? messages.passed : messages.spent)}</Callout>;
  return (
    <PostForm intent="start" hidden={{ id: exam.id }}>
      <button type="submit" className="button button-primary">
        {t(exam.attempts > 0 ? messages.again : messages.start)}
      </button>
    </PostForm>
  );
}
