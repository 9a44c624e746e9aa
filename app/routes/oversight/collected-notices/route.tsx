import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { submit } from "#app/forms/submit.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { noticeFilters } from "#contract/oversight/collecting/endpoints.ts";
import { NOTICE_STATES, noticeStateNames } from "#contract/oversight/collecting/values.ts";
import { messages } from "../collecting/messages.ts";
import { SectionTabs } from "../collecting/section-tabs.tsx";
import { noticeWords } from "./messages.ts";
import type { NoticeRow } from "./notice-parts.tsx";
import { NoticeTable } from "./notice-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.notices);

const listQuery = noticeFilters.extend({ pageNum: paging.pageNum });

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<ListData<NoticeRow>>> {
  const context = await guard(args);
  const list = await loadList(context, listQuery, (query) => context.services.call(api.collecting.notices, query));
  const rows = list.rows.map((row) => ({ ...row, problem: row.problem && wordNotice(row.problem, context.language) }));
  return json({ ...list, rows });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  return submit(context, {
    takeBack: callIntent(context, api.collecting.takeBack, noticeWords.takenBack, addressWith(context.url, {})),
  });
}

export default function CollectedNotices(): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const [search] = useSearchParams();
  const { rows, total, pageNum, errors, isFiltered } = useLoaderData<typeof loader>();
  const columnId = search.get("columnId");
  const ofColumn = rows.find((row) => row.columnId === columnId);
  return (
    <Page title={t(messages.title)} lead={t(messages.lead)}>
      <SectionTabs current="notices" />
      <ListSection
        id="notices"
        title={ofColumn ? `${ofColumn.unitName} · ${ofColumn.columnName}` : t(messages.notices)}
      >
        <FilterForm list="notices" errors={errors} isFiltered={isFiltered}>
          {columnId && <input type="hidden" name="columnId" value={columnId} />}
          <TextField name="keyword" type="search" label={t(noticeWords.keyword)} />
          <Select
            name="state"
            label={t(noticeWords.state)}
            options={[
              { value: "", label: t(common.all) },
              { value: "high-risk", label: t(noticeWords.highRisk) },
              ...optionsOf(NOTICE_STATES, noticeStateNames),
              { value: "unchecked", label: t(messages.unchecked) },
            ]}
          />
        </FilterForm>
        {search.get("state") === "set-aside" && (
          <Callout tone="note" className="mb-3 text-sm">
            {t(noticeWords.setAsideNote)}
          </Callout>
        )}
        {rows.length > 0 ? (
          <NoticeTable rows={rows} />
        ) : (
          <EmptyState title={t(isFiltered ? messages.noMatch : noticeWords.noneYet)}>
            {t(isFiltered ? messages.noMatchAdvice : noticeWords.noneYetAdvice)}
          </EmptyState>
        )}
        <Paging list="notices" total={total} pageNum={pageNum} />
      </ListSection>
    </Page>
  );
}
