import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Fragment, type ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { DocumentPage, documentScreens } from "#app/components/document-page.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { isPending } from "#contract/common/findings.ts";
import { api } from "#contract/index.ts";
import { mendingLink } from "#contract/review/mending/values.ts";
import { isWithDrafter, MAX_CASE_ATTACHMENTS, submissionLink } from "#contract/review/submissions/values.ts";
import { AnswerForms } from "./answer-forms.tsx";
import { sendAttachments } from "./attachments.server.ts";
import { CaseCard } from "./case-card.tsx";
import { HistoryCard } from "./history-card.tsx";
import { MaterialsCard } from "./materials-card.tsx";
import { messages } from "./messages.ts";
import { StopForm } from "./return-forms.tsx";
import { SubmitForm } from "./submit-form.tsx";
import { loadView, type View } from "./view.server.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(documentScreens.submission);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const context = await guard(args);
  return json(await loadView(context, subjectOf(context)));
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  const { submissions } = api;
  const here = addressWith(context.url, { tab: undefined });
  const intents = {
    submit: intent(submissions.submit.input, async (draft, files) => {
      await services.call(submissions.submit, { ...draft, attachments: await sendAttachments(context, files) });
      return redirectWithMessage(context, here, t(messages.submitted));
    }),
    arrange: callIntent(context, submissions.arrange, messages.arranged, here),
    findComplete: callIntent(context, submissions.findComplete, messages.isComplete, here),
    withdraw: callIntent(context, submissions.withdraw, messages.withdrawn, here),
    sendBack: callIntent(context, submissions.sendBack, messages.sentBack, here),
    conclude: callIntent(context, submissions.conclude, messages.concluded, here),
    stop: callIntent(context, submissions.stop, messages.stopped, here),
  };
  return submit(context, intents, { files: MAX_CASE_ATTACHMENTS });
}

export default function DocumentSubmission(): ReactElement {
  const t = useT();
  const view = useLoaderData<View>();
  const { record, cases, today } = view;
  const obstacle = obstacleTo(view);
  const toAnswer = cases.find(({ current }) => current.canAnswer && current.documentId === record.id);
  const toStop = cases.find(({ current, handlers }) => isWithDrafter(current.state) && handlers.length > 0);
  return (
    <DocumentPage record={record} screen="submission">
      {cases.length === 0 && obstacle && (
        <div className="card">
          <EmptyState icon="letter" title={t(messages.never)}>
            {t(messages[obstacle])}
          </EmptyState>
        </div>
      )}
      <NextStep {...view} />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
        {cases.length > 0 && (
          <div className="space-y-4">
            {cases.map((caseFile) => (
              <Fragment key={caseFile.current.caseId}>
                <CaseCard {...{ caseFile, record, today }} unknownYear={view.replyBy.unknownYear} />
                <MaterialsCard caseFile={caseFile} />
              </Fragment>
            ))}
          </div>
        )}
        <div className="space-y-4">
          {toAnswer && <AnswerForms submissionId={toAnswer.current.id} {...view} />}
          {view.isUnsent && !obstacle && <SubmitForm key={record.id} {...view} />}
          {cases.map(({ current, history }) => (
            <HistoryCard key={current.caseId} steps={history} />
          ))}
          {toStop && <StopForm id={toStop.current.id} />}
        </div>
      </div>
    </DocumentPage>
  );
}

/** Leads whoever holds the text from a returned or faulted version to the one that is to be sent. */
function NextStep(view: View): ReactElement | null {
  const t = useT();
  const { record, cases, newer } = view;
  if (!record.canEdit || !cases.some(({ current }) => isWithDrafter(current.state))) return null;
  if (!newer && cases.every(({ current }) => current.documentId !== record.id))
    return obstacleTo(view) === "unreviewed" ? (
      <Callout tone="note" className="mb-4">
        {t(messages.unreviewed)}
      </Callout>
    ) : null;
  return (
    <Callout tone="note" className="mb-4 print:hidden">
      {!newer && record.counts.suspected + record.counts.confirmed > 0 && (
        <Link to={mendingLink(record.id)} className="link mr-3 font-bold">
          {t(messages.toMend)}
        </Link>
      )}
      <Link to={newer ? submissionLink(newer.id) : `/versions?id=${record.id}#upload`} className="link">
        {newer ? t(messages.toNewer, newer) : t(messages.toRevise)}
      </Link>
    </Callout>
  );
}

function obstacleTo({
  record,
  reviewers,
  earlier,
}: View): "notDraft" | "notYours" | "unreviewed" | "noReviewer" | undefined {
  if (record.stage !== "draft") return "notDraft";
  if (!record.canEdit) return "notYours";
  if (isPending(record.status) || record.parts.length === 0) return "unreviewed";
  return reviewers.length === 0 && !earlier?.isOnPaper ? "noReviewer" : undefined;
}
