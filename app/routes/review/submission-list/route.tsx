import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { RevisionBadge } from "#app/components/badge.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { SubmissionBadge } from "#app/components/submission-badge.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { loadList } from "#app/request/list.server.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type SubmissionSummary, submissionFilters } from "#contract/review/submissions/endpoints.ts";
import {
  SUBMISSION_BOXES,
  SUBMISSION_STATUSES,
  submissionLink,
  submissionStatusNames,
} from "#contract/review/submissions/values.ts";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(messages.title);

const listQuery = submissionFilters.extend({ pageNum: paging.pageNum });

type Data = ListData<SubmissionSummary>;

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  return json(await loadList(context, listQuery, (query) => context.services.call(api.submissions.list, query)));
}

export default function Submissions(): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const { rows, total, pageNum, errors, isFiltered } = useLoaderData<typeof loader>();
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
    { heading: t(messages.status), cell: (submission) => <SubmissionBadge submission={submission} /> },
    { heading: t(messages.from), cell: ({ from, submittedBy }) => `${from} · ${submittedBy}`, className: "min-w-32" },
    { heading: t(messages.to), cell: ({ to }) => to, className: "min-w-32" },
    {
      heading: t(messages.submitted),
      cell: ({ submittedAt }) => minuteOf(submittedAt),
      className: "whitespace-nowrap",
    },
  ];
  return (
    <Page title={t(messages.title)} lead={t(messages.lead)}>
      <ListSection id="submissions" title={t(messages.list)}>
        <FilterForm list="submissions" errors={errors} isFiltered={isFiltered}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-56" />
          <Select name="box" label={t(messages.box)} options={[any, ...optionsOf(SUBMISSION_BOXES, messages)]} />
          <Select
            name="status"
            label={t(messages.status)}
            options={[any, ...optionsOf(SUBMISSION_STATUSES, submissionStatusNames)]}
          />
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
