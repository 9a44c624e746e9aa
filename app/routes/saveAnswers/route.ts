import type { ActionFunctionArgs } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { json } from "#app/request/responses.server.ts";
import { api } from "#contract/index.ts";
import { answerForm } from "../_main.exam.attempt/answer-form.server.ts";

/** For `useSitting`. A post through the router would fetch the page again, and lose it if the line were down. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  return submit(
    visit,
    {
      answer: intent(answerForm, async (given) => json(await visit.services.call(api.learning.saveAnswers, given))),
    },
    { isIdempotent: true },
  );
}
