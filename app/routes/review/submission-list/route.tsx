import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { RevisionBadge } from "#app/components/badge.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { CaseDeadline, SubmissionBadge } from "#app/components/submission-badge.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { sendFile } from "#app/forms/uploads.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { paging, says } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type SubmissionSummary, submissionFilters } from "#contract/review/submissions/endpoints.ts";
import {
  CASE_STATES,
  caseStateNames,
  MAX_CASE_ATTACHMENTS,
  SUBMISSION_BOXES,
  submissionLink,
} from "#contract/review/submissions/values.ts";
import { sendAttachments } from "../submission/attachments.server.ts";
import { messages } from "./messages.ts";
import { RegisterDialog } from "./register-dialog.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const listQuery = submissionFilters.extend({ pageNum: paging.pageNum });

const registerForm = api.submissions.register.input
  .pick({ drafter: true, receivedOn: true })
  .extend({ noStateSecrets: z.literal("on", says("upload.secretsUnconfirmed")) });

type Data = ListData<SubmissionSummary> & { mayRegister: boolean; today: string };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const list = await loadList(context, listQuery, (query) =>
    context.services.call(api.submissions.list, { ...query, byCase: true }),
  );
  return json({ ...list, mayRegister: holdsAny(context.profile.roles, SUPERVISORS), today: dayOf(new Date()) });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const register = intent(registerForm, async (form, files) => {
    const fileId = await sendFile(
      context,
      files.filter(({ field }) => field === "file"),
    );
    const attachments = await sendAttachments(context, files);
    const registered = await context.services.call(api.submissions.register, {
      ...form,
      fileId,
      attachments,
      noStateSecrets: true,
    });
    return redirectWithMessage(
      context,
      submissionLink(registered.documentId),
      context.t(messages.registered, registered),
    );
  });
  return submit(context, { register }, { files: MAX_CASE_ATTACHMENTS + 1 });
}

export default function Submissions(): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const { rows, total, pageNum, errors, isFiltered, mayRegister, today } = useLoaderData<typeof loader>();
  const address = useAddress();
  const { search } = useLocation();
  const any = { value: "", label: t(common.all) };
  const isNarrowed = isFiltered || total > 0;
  const columns: Column<SubmissionSummary>[] = [
    {
      heading: t(messages.document),
      className: "min-w-56",
      cell: ({ documentId, title, revision }) => (
        <>
          <Link to={submissionLink(documentId)} className="link font-medium">
            {title}
          </Link>{" "}
          <RevisionBadge revision={revision} />
        </>
      ),
    },
    { heading: t(messages.receipt), cell: ({ receiptNumber }) => receiptNumber, className: "whitespace-nowrap" },
    { heading: t(messages.status), cell: (submission) => <SubmissionBadge submission={submission} /> },
    {
      heading: t(messages.deadline),
      cell: ({ deadline }) => deadline && <CaseDeadline day={deadline} today={today} />,
    },
    { heading: t(messages.from), cell: ({ from }) => from, className: "min-w-32" },
    { heading: t(messages.to), cell: ({ to }) => to, className: "min-w-32" },
    { heading: t(messages.handler), cell: ({ handler }) => handler, className: "whitespace-nowrap" },
  ];
  const actions = (
    <>
      <a href={`/download/register${search}`} className="button">
        {t(messages.export)}
      </a>
      {mayRegister && (
        <Link to={address({ dialog: "register" })} className="button button-primary">
          {t(messages.register)}
        </Link>
      )}
    </>
  );
  return (
    <Page title={t(messages.title)} lead={t(messages.lead)} actions={actions}>
      {mayRegister && new URLSearchParams(search).get("dialog") === "register" && <RegisterDialog today={today} />}
      <ListSection id="submissions" title={t(messages.list)}>
        <FilterForm list="submissions" errors={errors} isFiltered={isFiltered}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-56" />
          <Select name="box" label={t(messages.box)} options={[any, ...optionsOf(SUBMISSION_BOXES, messages)]} />
          <Select name="state" label={t(messages.status)} options={[any, ...optionsOf(CASE_STATES, caseStateNames)]} />
          <TextField name="from" type="date" label={t(messages.since)} />
          <TextField name="to" type="date" label={t(messages.until)} />
        </FilterForm>
        {rows.length > 0 ? (
          <Table caption={t(messages.title)} columns={columns} rows={rows} />
        ) : (
          <EmptyState icon="letter" title={t(isNarrowed ? messages.noMatch : messages.noneYet)}>
            {t(isNarrowed ? messages.noMatchAdvice : messages.noneYetAdvice)}
          </EmptyState>
        )}
        <Paging list="submissions" total={total} pageNum={pageNum} />
      </ListSection>
    </Page>
  );
}
