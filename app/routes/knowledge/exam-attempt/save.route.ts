import { type ActionFunctionArgs, json } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { api } from "#contract/index.ts";
import { answerForm } from "./answer-form.server.ts";

/** For `useSitting`. A post through the router would fetch the page again, and lose it if the line were down. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(
    context,
    {
      answer: intent(answerForm, async (given) => json(await context.services.call(api.learning.saveAnswers, given))),
    },
    { isIdempotent: true },
  );
}
