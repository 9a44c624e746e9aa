import {
  type ActionFunctionArgs,
  json,
  type LoaderFunctionArgs,
  redirect,
  redirectDocument,
  type TypedResponse,
} from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { titled } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { PAPER_FORMATS } from "#contract/review/papers/values.ts";
import { ApprovalPage } from "./approval-page.tsx";
import { DraftPage } from "./draft-page.tsx";
import { IssuedLetterPage } from "./issued-letter.tsx";
import { messages } from "./messages.ts";
import { signOffMessages } from "./sign-off-messages.ts";
import { loadView, type View } from "./view.server.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const letterForm = api.letters.save.input.extend({
  overwrite: ticked,
  after: z.enum(["return", "stay", "issue", ...PAPER_FORMATS]).default("return"),
});

const issueForm = api.letters.issue.input.extend({ isStillRight: ticked });
const startForm = api.signOff.start.input.extend({ isStillRight: ticked });
const answerForm = api.signOff.agree.input.extend({ verdict: z.enum(["agreed", "returned"]) });
const voidForm = api.letters.void.input.extend({ withdrawsConclusion: ticked });

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const context = await guard(args);
  return json(await loadView(context, subjectOf(context)));
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  const here = addressWith(context.url, { dialog: undefined });
  return submit<{ savedAt: string }>(
    context,
    {
      save: intent(letterForm, async ({ after, ...edit }) => {
        const saved = await services.call(api.letters.save, edit);
        if (after === "stay") return json(saved);
        if (after === "return") return redirectWithMessage(context, here, t(messages.saved));
        if (after === "issue") return redirect(addressWith(context.url, { dialog: "issue" }));
        return redirect(`/download/letter?id=${edit.documentId}&format=${after}`);
      }),
      issue: intent(issueForm, async (issue) => {
        const { number } = await services.call(api.letters.issue, issue);
        return redirectWithMessage(context, here, t(messages.issued, { number }));
      }),
      start: intent(startForm, async (draft) => {
        await services.call(api.signOff.start, draft);
        return redirectWithMessage(context, here, t(signOffMessages.started));
      }),
      answer: intent(answerForm, async ({ verdict, ...answer }) => {
        if (verdict === "returned") {
          await services.call(api.signOff.sendBack, answer);
          return redirectWithMessage(context, here, t(signOffMessages.sentBack));
        }
        const { issued } = await services.call(api.signOff.agree, answer);
        return redirectWithMessage(context, here, issued ? t(messages.issued, issued) : t(signOffMessages.agreed));
      }),
      withdraw: callIntent(context, api.signOff.withdraw, signOffMessages.withdrawn, here),
      void: intent(voidForm, async (voiding) => {
        await services.call(api.letters.void, voiding);
        return redirectWithMessage(context, here, t(signOffMessages.voided));
      }),
      rebuild: intent(api.letters.rebuild.input, async (letter) => {
        await services.call(api.letters.rebuild, letter);
        const back = await redirectWithMessage(context, here, t(messages.rebuilt));
        // A whole new page, so that the editor starts again from the new body.
        return redirectDocument(here, { headers: back.headers });
      }),
    },
    { textMegabytes: 2 },
  );
}

export default function Review(): ReactElement {
  const view = useLoaderData<View>();
  const { letter, signOff } = view;
  if (letter.issued) return <IssuedLetterPage {...view} issued={letter.issued} />;
  return signOff.waiting ? <ApprovalPage {...view} waiting={signOff.waiting} /> : <DraftPage {...view} />;
}
