import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { reportKindNames, reportStateNames } from "#app/components/report-names.ts";
import { common, titled, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { daysOf } from "#contract/common/periods.ts";
import { id, paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type ReportSummary, reportFilters } from "#contract/reporting/reports/endpoints.ts";
import {
  mayCountYear,
  type Period,
  REPORT_KINDS,
  REPORT_STATES,
  reportLink,
} from "#contract/reporting/reports/values.ts";
import { AnnualDialog } from "./annual-dialog.tsx";
import { MakeDialog, type Making } from "./make-dialog.tsx";
import { messages } from "./messages.ts";
import { ReportTable } from "./report-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const listQuery = reportFilters.extend({ pageNum: paging.pageNum });

type Data = ListData<ReportSummary> & { making: Making | null; offersAnnual: boolean; annual: Period | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { services, url } = context;
  const list = await loadList(context, listQuery, (query) => services.call(api.reports.list, query));
  // `task` opens the dialog that makes a report, with that task chosen if it names one.
  const taskId = id.safeParse(url.searchParams.get("task")).data;
  const making = url.searchParams.has("task")
    ? {
        taskId: taskId ?? "",
        tasks: await services.call(api.reports.tasks, {}),
        existing: taskId ? (await services.call(api.reports.list, { taskId, pageSize: 1 })).total : 0,
      }
    : null;
  const offersAnnual = mayCountYear(context.profile);
  const isAsked = offersAnnual && url.searchParams.get("dialog") === "annual";
  const annual = isAsked ? daysOf((await services.call(api.statistics.opening, {})).year) : null;
  return json({ ...list, making, offersAnnual, annual });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    make: intent(api.reports.create.input, async (task) => {
      const report = await context.services.call(api.reports.create, task);
      return redirectWithMessage(context, reportLink(report.id), context.t(messages.made));
    }),
    makeAnnual: intent(api.reports.createAnnual.input, async (period) => {
      const report = await context.services.call(api.reports.createAnnual, period);
      return redirectWithMessage(context, reportLink(report.id), context.t(messages.made));
    }),
  });
}

export default function Reports(): ReactElement {
  const t = useT();
  const address = useAddress();
  const optionsOf = useOptions();
  const { rows, total, pageNum, errors, isFiltered, making, offersAnnual, annual } = useLoaderData<typeof loader>();
  const any = { value: "", label: t(common.all) };
  const isNarrowed = isFiltered || total > 0;
  const actions = (
    <>
      <Link to="/setPushCycle" className="button">
        {t(messages.schedule)}
      </Link>
      {offersAnnual && (
        <Link to={address({ dialog: "annual" })} preventScrollReset className="button">
          {t(messages.annual)}
        </Link>
      )}
      <Link to={address({ task: "" })} preventScrollReset className="button button-primary">
        <Icon name="plus" />
        {t(messages.make)}
      </Link>
    </>
  );
  return (
    <Page title={t(messages.title)} actions={actions}>
      <ListSection id="reports" title={t(messages.reports)}>
        <FilterForm list="reports" errors={errors} isFiltered={isFiltered}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-48" />
          <Select name="kind" label={t(messages.kind)} options={[any, ...optionsOf(REPORT_KINDS, reportKindNames)]} />
          <Select
            name="state"
            label={t(messages.state)}
            options={[any, ...optionsOf(REPORT_STATES, reportStateNames)]}
          />
        </FilterForm>
        {rows.length > 0 ? (
          <ReportTable rows={rows} />
        ) : (
          <EmptyState title={t(isNarrowed ? messages.noMatch : messages.noneYet)}>
            {t(isNarrowed ? messages.noMatchAdvice : messages.noneYetAdvice)}
          </EmptyState>
        )}
        <Paging list="reports" total={total} pageNum={pageNum} />
      </ListSection>
      {making && <MakeDialog {...making} />}
      {annual && <AnnualDialog {...annual} />}
    </Page>
  );
}
