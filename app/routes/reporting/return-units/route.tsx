import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Card } from "#app/components/card.tsx";
import { Bar } from "#app/components/chart/bar.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import type { InstitutionChoices } from "#app/forms/institution-field.tsx";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { periodWording } from "#contract/common/periods.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type ReturnSummary, type ReturnTaskSummary, unitFilters } from "#contract/reporting/returns/endpoints.ts";
import { returnWords, rollUpLink } from "#contract/reporting/returns/values.ts";
import { StandingFilter, StatusCounts } from "../return-list/status.tsx";
import { loadUnits } from "../return-list/unit-choices.server.ts";
import { words } from "../return-list/words.ts";
import { Dialogs, NO_DIALOG } from "./dialogs.tsx";
import { messages } from "./messages.ts";
import { UnitTable } from "./unit-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const ISSUED = "/dataReport?tab=issued";
const listQuery = unitFilters.extend({ pageNum: paging.pageNum });

type Data = ListData<ReturnSummary> & { task: ReturnTaskSummary; choices: InstitutionChoices | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const id = subjectOf(context);
  const [task, list, addable] = await Promise.all([
    context.services.call(api.returnTasks.get, { id }),
    loadList(context, listQuery, (query) => context.services.call(api.returnTasks.units, { ...query, id })),
    context.url.searchParams.get("dialog") === "edit" ? loadUnits(context, id) : null,
  ]);
  return json({ ...list, task, choices: addable && institutionChoices(context, addable) });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const here = addressWith(context.url, NO_DIALOG);
  const tasks = api.returnTasks;
  const intents = {
    change: callIntent(context, tasks.change, messages.changed, here),
    excuse: callIntent(context, tasks.excuse, messages.excused, here),
    remove: callIntent(context, tasks.remove, messages.removed, ISSUED),
    remind: intent(tasks.remind.input, async (whom) => {
      const { reminded: count } = await context.services.call(tasks.remind, whom);
      return redirectWithMessage(context, here, context.t(messages.reminded, { count }));
    }),
  };
  return submit(context, intents, { institutions: () => loadUnits(context, subjectOf(context)) });
}

export default function UnitsOfTask(): ReactElement {
  const t = useT();
  const address = useAddress();
  const { task, rows, total, pageNum, errors, isFiltered, choices } = useLoaderData<typeof loader>();
  const { id, units, counts } = task;
  const done = counts.submitted + counts.accepted;
  return (
    <Page
      title={task.title}
      lead={`${t(periodWording(task))} · ${t(words.dueBy, { day: task.dueOn })}`}
      back={{ to: ISSUED, label: t(words.title) }}
      actions={
        <>
          <Link to={address({ dialog: "edit" })} preventScrollReset className="button">
            {t(messages.edit)}
          </Link>
          <Link to={rollUpLink(id)} className="button button-primary">
            {t(returnWords.rollUp)}
          </Link>
        </>
      }
    >
      <Card title={t(messages.progress, { done, units })}>
        <Bar value={done} max={units} />
        <p className="mt-2 text-sm">
          <StatusCounts {...task} />
        </p>
        {task.note && <p className="mt-2 whitespace-pre-line text-sm text-slate-600">{task.note}</p>}
      </Card>
      <ListSection
        id="units"
        title={t(messages.title)}
        tools={
          done < units && (
            <PostForm intent="remind" hidden={{ id }}>
              <button type="submit" className="button button-small">
                {t(messages.remindAll)}
              </button>
            </PostForm>
          )
        }
      >
        <FilterForm list="units" errors={errors} isFiltered={isFiltered} keep={{ id }}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} />
          <StandingFilter />
        </FilterForm>
        {rows.length > 0 ? (
          <UnitTable rows={rows} />
        ) : (
          <EmptyState icon="table" title={t(words.noMatch)}>
            {t(words.noMatchAdvice)}
          </EmptyState>
        )}
        <Paging list="units" total={total} pageNum={pageNum} />
      </ListSection>
      <Dialogs task={task} rows={rows} choices={choices} />
    </Page>
  );
}
