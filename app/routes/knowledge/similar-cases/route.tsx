import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { caseWords, FictionBadge } from "#app/components/case-words.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Page } from "#app/components/page.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { common, titled, useT } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { api } from "#contract/index.ts";
import type { Comparison } from "#contract/knowledge/library/case-endpoints.ts";
import { caseLink } from "#contract/knowledge/library/values.ts";
import { findingLink } from "#contract/review/documents/values.ts";
import { CaseBody } from "../case/case-body.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(caseWords.similar);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Comparison>> {
  const context = await guard(args);
  return json(await context.services.call(api.cases.similar, { findingId: subjectOf(context) }));
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    save: intent(api.cases.save.input, async (newCase) => {
      await context.services.call(api.cases.save, newCase);
      return redirectWithMessage(context, addressWith(context.url, { dialog: undefined }), context.t(messages.saved));
    }),
  });
}

export default function SimilarCases(): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const { finding, cases } = useLoaderData<Comparison>();
  const actions = finding.caseId ? (
    <Link to={caseLink(finding.caseId)} className="button">
      {t(messages.openSaved)}
    </Link>
  ) : (
    finding.canSave && (
      <Link to={address({ dialog: "save" })} preventScrollReset className="button button-primary">
        {t(caseWords.save)}
      </Link>
    )
  );
  return (
    <Page
      title={t(caseWords.similar)}
      back={{ to: findingLink(finding, finding.id), label: t(messages.back) }}
      lead={finding.documentTitle}
      actions={actions}
    >
      <div className="grid items-start gap-4 text-sm leading-relaxed lg:grid-cols-[2fr_3fr]">
        <section aria-labelledby="finding" className="lg:sticky lg:top-4">
          <h2 id="finding" className="mb-2 text-lg font-bold">
            {t(messages.finding)}
          </h2>
          <div className="card p-4">
            <div className="cluster">
              <h3 lang="zh-CN" className="text-base font-bold">
                {finding.location}
              </h3>
              <Badge>{t(decisionNames[finding.decision])}</Badge>
            </div>
            <CaseBody {...finding} />
          </div>
        </section>
        <section aria-labelledby="cases">
          <h2 id="cases" className="mb-2 text-lg font-bold">
            {t(messages.fromLibrary)}
          </h2>
          {cases.map((similar) => (
            <article key={similar.id} className="card mb-3 p-4">
              <div className="cluster">
                <h3 lang="zh-CN" className="text-base font-bold">
                  <Link to={caseLink(similar.id)} className="text-brand hover:underline">
                    {similar.title}
                  </Link>
                </h3>
                <FictionBadge of={similar} />
              </div>
              <CaseBody {...similar} />
            </article>
          ))}
          {cases.length === 0 && (
            <EmptyState icon="search" title={t(caseWords.noneSimilar)}>
              <Link to="/search?tab=cases" className="link">
                {t(messages.noneSimilarAdvice)}
              </Link>
            </EmptyState>
          )}
        </section>
      </div>
      {finding.canSave && search.get("dialog") === "save" && <SaveDialog finding={finding} />}
    </Page>
  );
}

function SaveDialog({ finding }: Pick<Comparison, "finding">): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  return (
    <Dialog title={t(caseWords.save)} closeTo={closeTo} isWide>
      <PostForm intent="save" hidden={{ findingId: finding.id }} className="space-y-3">
        <TextField name="title" label={t(messages.caseTitle)} defaultValue={finding.standard.summary} autoFocus />
        <TextArea name="lesson" label={t(messages.lesson)} isOptional />
        <p className="text-sm text-slate-600">{t(messages.whoSees)}</p>
        <DialogActions action={t(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
