import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import { id, optional, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { Trial } from "#contract/review/rule-library/endpoints.ts";
import { RULE_LIBRARY } from "#contract/review/rule-library/values.ts";
import { messages as library } from "../rule-library/messages.ts";
import { messages } from "./messages.ts";
import { type Draft, RuleForm } from "./rule-form.tsx";
import { TrialResult } from "./trial-result.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

type Data = { draft: Draft; quote: string | null; standards: CitedStandard[] };

/** The draft comes back with its trial, since without scripts the form is drawn anew. */
type Tried = { draft: Draft; trial: Trial };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { services } = context;
  const { query } = queryOf(context, z.object({ id: optional(id), finding: optional(id) }));
  const standards = await services.call(api.ruleLibrary.standards, {});
  if (query.id) {
    const { words, excuses, standard, isOwn, ...rule } = await services.call(api.ruleLibrary.rule, { id: query.id });
    if (!isOwn) throw redirect(RULE_LIBRARY);
    const draft = { ...rule, words: words.join("、"), excuses: excuses.join("、"), standard: standard.id };
    return json({ draft, quote: null, standards });
  }
  if (!query.finding) return json({ draft: {}, quote: null, standards });
  const { standard, risk, suggestion, ...finding } = await services.call(api.ruleLibrary.finding, {
    id: query.finding,
  });
  const quote = finding.quote.replace(/\n/g, "");
  return json({ draft: { words: quote, standard: standard.id, risk, advice: suggestion }, quote, standards });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Tried | Rejected>> {
  const context = await guard(args);
  const { services, t } = context;
  const { saveRule, tryRule } = api.ruleLibrary;
  const form = saveRule.input.extend({ isOn: ticked, overwrite: ticked, isFinal: ticked });
  return submit<Tried>(context, {
    rule: intent(form, async ({ isFinal, ...draft }) => {
      if (!isFinal) return json({ draft, trial: await services.call(tryRule, draft) });
      await services.call(saveRule, draft);
      return redirectWithMessage(context, RULE_LIBRARY, t(draft.isOn ? library.isOn : library.isOff));
    }),
  });
}

export default function RuleEditor(): ReactElement {
  const t = useT();
  const { draft, quote, standards } = useLoaderData<Data>();
  const result = usePostResult<Tried | Rejected>();
  const tried = result && "trial" in result ? result : undefined;
  return (
    <Page
      title={t(draft.id ? messages.title : library.add)}
      lead={t(messages.lead)}
      back={{ to: RULE_LIBRARY, label: t(library.title) }}
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <RuleForm key={draft.id} draft={tried?.draft ?? draft} quote={quote} standards={standards} />
        <TrialResult trial={tried?.trial} />
      </div>
    </Page>
  );
}
