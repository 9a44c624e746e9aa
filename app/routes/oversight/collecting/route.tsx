import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import type { RequestContext } from "#app/request/context.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { id, optional } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { COLUMNS_LINK } from "#contract/oversight/collecting/values.ts";
import { ColumnTable } from "./column-table.tsx";
import { EditDialog, RegisterDialog, RemoveDialog } from "./dialogs.tsx";
import { messages } from "./messages.ts";
import { PreviewPage } from "./preview.tsx";
import { SectionTabs } from "./section-tabs.tsx";
import type { PreviewView, View } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const listQuery = api.collecting.columns.input.omit({ pageSize: true });
const previewQuery = z.object({ preview: optional(id) });
const CLOSED = { dialog: undefined, edit: undefined, remove: undefined };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const context = await guard(args);
  const { preview } = queryOf(context, previewQuery).query;
  const list = await loadList(context, listQuery, (query) => context.services.call(api.collecting.columns, query));
  return json({
    ...list,
    rows: list.rows.map((row) => ({
      ...row,
      problems: row.problems.map((each) => wordNotice(each, context.language)),
    })),
    preview: preview ? await loadPreview(context, preview) : null,
  });
}

async function loadPreview({ services, language, t }: RequestContext, previewId: string): Promise<PreviewView> {
  const { remarks, first, ...preview } = await services.call(api.collecting.preview, { id: previewId });
  const problems = remarks.map((remark) => wordNotice(remark, language));
  if (!first) return { ...preview, problems, trial: null };
  if ("problem" in first) {
    const why = wordNotice(first.problem, language);
    return { ...preview, problems: [...problems, t(messages.firstFailed, { why })], trial: null };
  }
  const none = t(messages.nothing);
  const found = { number: first.number ?? none, attachments: first.attachments.join("、") || none };
  return { ...preview, problems, trial: t(messages.firstRead, found) };
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const here = addressWith(context.url, CLOSED);
  return submit(context, {
    tryColumn: intent(api.collecting.tryColumn.input, async (column) => {
      const tried = await context.services.call(api.collecting.tryColumn, column);
      return redirect(`${COLUMNS_LINK}?preview=${tried.id}`);
    }),
    register: callIntent(context, api.collecting.register, messages.registered),
    edit: callIntent(context, api.collecting.edit, messages.edited, here),
    collectNow: callIntent(context, api.collecting.collectNow, messages.asked, here),
    remove: callIntent(context, api.collecting.remove, messages.removed, here),
  });
}

export default function Collecting(): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const { rows, total, pageNum, errors, isFiltered, preview } = useLoaderData<typeof loader>();
  if (preview) return <PreviewPage preview={preview} />;
  const [edited, removed] = ["edit", "remove"].map((name) => rows.find((row) => row.id === search.get(name)));
  const closeTo = address(CLOSED);
  return (
    <Page
      title={t(messages.title)}
      lead={t(messages.lead)}
      actions={
        <Link to={address({ dialog: "new" })} preventScrollReset className="button button-primary">
          <Icon name="plus" />
          {t(messages.register)}
        </Link>
      }
    >
      <SectionTabs current="columns" />
      <ListSection
        id="columns"
        title={t(messages.columnTable)}
        tools={rows.some(({ isBusy }) => isBusy) && <LiveProgress />}
      >
        <FilterForm list="columns" errors={errors} isFiltered={isFiltered}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} />
        </FilterForm>
        {rows.length > 0 ? (
          <ColumnTable rows={rows} />
        ) : (
          <EmptyState icon="download" title={t(isFiltered ? messages.noMatch : messages.noneYet)}>
            {t(isFiltered ? messages.noMatchAdvice : messages.noneYetAdvice)}
          </EmptyState>
        )}
        <Paging list="columns" total={total} pageNum={pageNum} />
      </ListSection>
      {search.get("dialog") === "new" && <RegisterDialog closeTo={closeTo} />}
      {edited && <EditDialog column={edited} closeTo={closeTo} />}
      {removed && <RemoveDialog column={removed} closeTo={closeTo} />}
    </Page>
  );
}
