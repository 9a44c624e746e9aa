import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { DocumentPage, documentScreens } from "#app/components/document-page.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { titled, useT } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { isPending } from "#contract/common/findings.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import type { DocumentRecord } from "#contract/review/documents/endpoints.ts";
import { AnswerForms } from "./answer-forms.tsx";
import { messages } from "./messages.ts";
import { SubmissionCard } from "./submission-card.tsx";
import { SubmitForm } from "./submit-form.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(documentScreens.submission);

type Data = OutputOf<typeof api.submissions.ofDocument> & { record: DocumentRecord; isCheckedThrough: boolean };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const id = subjectOf(context);
  const { isCheckedThrough } = await context.services.call(api.particulars.get, { documentId: id });
  return json({
    isCheckedThrough,
    record: await context.services.call(api.documents.record, { id }),
    ...(await context.services.call(api.submissions.ofDocument, { documentId: id })),
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  const here = addressWith(context.url, { tab: undefined });
  return submit(context, {
    submit: intent(api.submissions.submit.input, async (draft) => {
      await services.call(api.submissions.submit, draft);
      return redirectWithMessage(context, here, t(messages.submitted));
    }),
    withdraw: intent(api.submissions.withdraw.input, async (submission) => {
      await services.call(api.submissions.withdraw, submission);
      return redirectWithMessage(context, here, t(messages.withdrawn));
    }),
    sendBack: intent(api.submissions.sendBack.input, async (answer) => {
      await services.call(api.submissions.sendBack, answer);
      return redirectWithMessage(context, here, t(messages.sentBack));
    }),
    conclude: intent(api.submissions.conclude.input, async (answer) => {
      await services.call(api.submissions.conclude, answer);
      return redirectWithMessage(context, here, t(messages.concluded));
    }),
  });
}

export default function DocumentSubmission(): ReactElement {
  const t = useT();
  const data = useLoaderData<Data>();
  const { record, submissions, reviewers } = data;
  const [latest] = submissions;
  const obstacle = obstacleTo(data);
  const isOpen = !latest || latest.status === "returned" || latest.status === "withdrawn";
  return (
    <DocumentPage record={record} screen="submission">
      {!latest && obstacle && (
        <div className="card">
          <EmptyState icon="letter" title={t(messages.never)}>
            {t(messages[obstacle])}
          </EmptyState>
        </div>
      )}
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
        {latest && (
          <div className="space-y-4">
            {submissions.map((submission) => (
              <SubmissionCard key={submission.id} submission={submission} isOwn={record.canEdit} />
            ))}
          </div>
        )}
        {latest?.canAnswer && <AnswerForms submissionId={latest.id} {...data} />}
        {isOpen && !obstacle && <SubmitForm documentId={record.id} reviewers={reviewers} earlier={latest} />}
      </div>
    </DocumentPage>
  );
}

function obstacleTo({ record, reviewers }: Data): "notDraft" | "notYours" | "unreviewed" | "noReviewer" | undefined {
  if (record.stage !== "draft") return "notDraft";
  if (!record.canEdit) return "notYours";
  if (isPending(record.status) || record.parts.length === 0) return "unreviewed";
  return reviewers.length === 0 ? "noReviewer" : undefined;
}
