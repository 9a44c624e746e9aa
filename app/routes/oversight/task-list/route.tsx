import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type TaskSummary, taskFilters } from "#contract/oversight/tasks/endpoints.ts";
import { TASK_STATUSES, taskLink, taskStatusNames } from "#contract/oversight/tasks/values.ts";
import { messages } from "./messages.ts";
import { TaskDialog } from "./task-dialog.tsx";
import { taskForm } from "./task-form.server.ts";
import { TaskTable } from "./task-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const listQuery = taskFilters.extend({ pageNum: paging.pageNum });

type Data = ListData<TaskSummary>;

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  return json(await loadList(context, listQuery, (query) => context.services.call(api.tasks.list, query)));
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  return submit(context, {
    create: intent(taskForm, async (fields) => {
      const { id } = await context.services.call(api.tasks.create, fields);
      return redirectWithMessage(context, `${taskLink(id)}&tab=add`, context.t(messages.created));
    }),
  });
}

export default function CustomisedReview(): ReactElement {
  const t = useT();
  const address = useAddress();
  const optionsOf = useOptions();
  const [search] = useSearchParams();
  const { rows, total, pageNum, errors, isFiltered } = useLoaderData<typeof loader>();
  const isBusy = rows.some(({ status, counts }) => status === "running" && counts.waiting > 0);
  const isNarrowed = isFiltered || total > 0;
  return (
    <Page
      title={t(messages.title)}
      lead={t(messages.lead)}
      actions={
        <Link to={address({ dialog: "new" })} preventScrollReset className="button button-primary">
          <Icon name="plus" />
          {t(messages.newTask)}
        </Link>
      }
    >
      <ListSection id="tasks" title={t(messages.tasks)} tools={isBusy && <LiveProgress />}>
        <FilterForm list="tasks" errors={errors} isFiltered={isFiltered}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} />
          <Select
            name="status"
            label={t(messages.status)}
            options={[{ value: "", label: t(common.all) }, ...optionsOf(TASK_STATUSES, taskStatusNames)]}
          />
        </FilterForm>
        {rows.length > 0 ? (
          <TaskTable rows={rows} />
        ) : (
          <EmptyState icon="stack" title={t(isNarrowed ? messages.noMatch : messages.noneYet)}>
            {t(isNarrowed ? messages.noMatchAdvice : messages.noneYetAdvice)}
          </EmptyState>
        )}
        <Paging list="tasks" total={total} pageNum={pageNum} />
      </ListSection>
      {search.get("dialog") === "new" && (
        <TaskDialog title={t(messages.newTask)} closeTo={address({ dialog: undefined })} />
      )}
    </Page>
  );
}
