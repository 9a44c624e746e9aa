import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Card } from "#app/components/card.tsx";
import { Bar } from "#app/components/chart/bar.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Link } from "#app/components/link.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { type ReturnSummary, type ReturnTaskSummary, unitFilters } from "#contract/endpoints/returns.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { periodWording } from "#contract/values/periods.ts";
import { returnWords, rollUpLink } from "#contract/values/returns.ts";
import { StandingCounts, StandingFilter } from "../_main.dataReport/standing.tsx";
import { loadUnitChoices } from "../_main.dataReport/unit-choices.server.ts";
import type { UnitChoices } from "../_main.dataReport/unit-field.tsx";
import { words } from "../_main.dataReport/words.ts";
import { Dialogs, NO_DIALOG } from "./dialogs.tsx";
import { messages } from "./messages.ts";
import { UnitTable } from "./unit-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const ISSUED = "/dataReport?tab=issued";
const listQuery = unitFilters.extend({ pageNum: paging.pageNum });

type Data = {
  task: ReturnTaskSummary;
  rows: ReturnSummary[];
  total: number;
  pageNum: number;
  errors: Record<string, string>;
  isFiltered: boolean;
  choices: UnitChoices | null;
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const id = subjectOf(visit);
  const { query, errors } = queryOf(visit, listQuery);
  const [task, { records: rows, total }, choices] = await Promise.all([
    visit.services.call(api.returnTasks.get, { id }),
    visit.services.call(api.returnTasks.units, { ...query, id }),
    visit.url.searchParams.get("dialog") === "edit" ? loadUnitChoices(visit, id) : null,
  ]);
  const isFiltered = Boolean(query.keyword || query.standing);
  return json({ task, rows, total, pageNum: query.pageNum, errors, isFiltered, choices });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const visit = await guard(args);
  const here = addressWith(visit.url, NO_DIALOG);
  const tasks = api.returnTasks;
  return submit(visit, {
    change: callIntent(visit, tasks.change, messages.changed, here),
    excuse: callIntent(visit, tasks.excuse, messages.excused, here),
    remove: callIntent(visit, tasks.remove, messages.removed, ISSUED),
    remind: intent(tasks.remind.input, async (whom) => {
      const { reminded: count } = await visit.services.call(tasks.remind, whom);
      return redirectSaying(visit, here, visit.say(messages.reminded, { count }));
    }),
  });
}

export default function UnitsOfTask(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const { task, rows, total, pageNum, errors, isFiltered, choices } = useLoaderData<typeof loader>();
  const { id, units, counts } = task;
  const done = counts.submitted + counts.accepted;
  return (
    <Page
      title={task.title}
      lead={`${say(periodWording(task))} · ${say(words.dueBy, { day: task.dueOn })}`}
      back={{ to: ISSUED, label: say(words.title) }}
      actions={
        <>
          <Link to={address({ dialog: "edit" })} preventScrollReset className="button">
            {say(messages.edit)}
          </Link>
          <Link to={rollUpLink(id)} className="button button-primary">
            {say(returnWords.rollUp)}
          </Link>
        </>
      }
    >
      <Card title={say(messages.progress, { done, units })}>
        <Bar value={done} max={units} />
        <p className="mt-2 text-sm">
          <StandingCounts {...task} />
        </p>
        {task.note && <p className="mt-2 whitespace-pre-line text-sm text-slate-600">{task.note}</p>}
      </Card>
      <ListSection
        id="units"
        title={say(messages.title)}
        tools={
          done < units && (
            <PostForm intent="remind" hidden={{ id }}>
              <button type="submit" className="button button-small">
                {say(messages.remindAll)}
              </button>
            </PostForm>
          )
        }
      >
        <FilterForm list="units" errors={errors} isFiltered={isFiltered} keep={{ id }}>
          <TextField name="keyword" type="search" label={say(messages.keyword)} />
          <StandingFilter />
        </FilterForm>
        {rows.length > 0 ? (
          <UnitTable rows={rows} />
        ) : (
          <EmptyState icon="table" title={say(words.noMatch)}>
            {say(words.noMatchAdvice)}
          </EmptyState>
        )}
        <Paging list="units" total={total} pageNum={pageNum} />
      </ListSection>
      <Dialogs task={task} rows={rows} choices={choices} />
    </Page>
  );
}
