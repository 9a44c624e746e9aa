import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { DEFAULT_PAGE_SIZE } from "#contract/common/wire.ts";
import { optional, paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { AskedQuestion, ReviewedQuestion } from "#contract/knowledge/learning/endpoints.ts";
import {
  attemptLink,
  offeringKindNames,
  offeringLink,
  QUESTIONS_PER_PAGE,
  recordLink,
} from "#contract/knowledge/learning/values.ts";
import { words } from "../learning/words.ts";
import { answerForm } from "./answer-form.server.ts";
import { messages } from "./messages.ts";
import { Paper, type PaperPage } from "./paper.tsx";
import { type Heading, Result, type ReviewPage } from "./result.tsx";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(offeringKindNames.exam);

/** `page` is the paper's, and the other two are the result's. */
const pageQuery = z.object({
  page: z.literal("check").or(paging.pageNum).default(1),
  pageNum: paging.pageNum,
  only: optional(z.literal("mistakes")),
});
type Query = z.output<typeof pageQuery>;

type Data = { attempt: Heading; paper: PaperPage | null; review: ReviewPage | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { query } = queryOf(context, pageQuery);
  const { paper, review, ...attempt } = await context.services.call(api.learning.attempt, { id: subjectOf(context) });
  return json({ attempt, paper: paper && paperPage(paper, query), review: review && reviewPage(review, query) });
}

function paperPage(paper: AskedQuestion[], query: Query): PaperPage {
  const page = query.page === "check" ? Math.ceil(paper.length / QUESTIONS_PER_PAGE) + 1 : query.page;
  const questions = paper.slice((page - 1) * QUESTIONS_PER_PAGE, page * QUESTIONS_PER_PAGE);
  return { page, questions, answered: paper.map(({ chosen }) => chosen.length > 0) };
}

function reviewPage(review: ReviewedQuestion[], { pageNum, only }: Query): ReviewPage {
  const listed = review.filter(({ isCorrect }) => !only || !isCorrect);
  const questions = listed.slice((pageNum - 1) * DEFAULT_PAGE_SIZE, pageNum * DEFAULT_PAGE_SIZE);
  return { questions, total: listed.length, pageNum, onlyMistakes: Boolean(only) };
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  return submit(context, {
    answer: intent(answerForm, async ({ go, ...given }) => {
      const here = attemptLink(given.id);
      const { isSaved } = await services.call(api.learning.saveAnswers, given);
      if (!isSaved && given.answers.length > 0) return redirectWithMessage(context, here, t(messages.tooLate), "fault");
      if (go === "handIn") await services.call(api.learning.handIn, { id: given.id });
      if (go === "handIn" || !isSaved) return redirect(here);
      if (!/^\d+$/.test(go)) return redirect(`${here}&page=check#check`);
      return redirect(`${here}&page=${Math.ceil(Number(go) / QUESTIONS_PER_PAGE)}#question${go}`);
    }),
  });
}

export default function AttemptPage(): ReactElement {
  const t = useT();
  const { attempt, paper, review } = useLoaderData<typeof loader>();
  const { title, number, isOwn, canOpenExam } = attempt;
  if (paper) {
    return (
      <Page title={title} lead={t(messages.attempt, { number })}>
        <Paper key={`${attempt.id} ${paper.page}`} attempt={attempt} {...paper} />
      </Page>
    );
  }
  const back =
    isOwn && canOpenExam
      ? { to: offeringLink({ id: attempt.examId, kind: "exam" }), label: t(words.backTo, { title }) }
      : { to: recordLink(attempt.userId), label: t(words.record) };
  return (
    <Page title={title} lead={`${attempt.displayName} · ${t(messages.attempt, { number })}`} back={back}>
      <Result attempt={attempt} review={review} />
    </Page>
  );
}
