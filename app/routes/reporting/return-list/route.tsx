import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useT } from "#app/components/words.ts";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import { PeriodFields } from "#app/forms/period-fields.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { recentYears } from "#contract/common/periods.ts";
import { optional, paging, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type ReturnSummary, type ReturnTaskSummary, returnFilters } from "#contract/reporting/returns/endpoints.ts";
import { returnTaskLink, USUAL_DAYS_TO_SUBMIT } from "#contract/reporting/returns/values.ts";
import { IssueDialog, type IssueForm } from "./issue-dialog.tsx";
import { messages } from "./messages.ts";
import { StandingFilter } from "./status.tsx";
import { IssuedTable, ReceivedTable } from "./tables.tsx";
import { loadUnits } from "./unit-choices.server.ts";
import { words } from "./words.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.title);

const TABS = ["received", "issued"] as const;

const pageQuery = returnFilters.extend({
  tab: optional(z.enum(TABS)),
  dialog: optional(z.literal("new")),
  pageNum: paging.pageNum,
});

type List = { total: number } & (
  | { tab: "received"; records: ReturnSummary[] }
  | { tab: "issued"; records: ReturnTaskSummary[] }
);

type Data = {
  list: List;
  pageNum: number;
  errors: Record<string, string>;
  isFiltered: boolean;
  isSupervisor: boolean;
  years: number[];
  form: IssueForm | null;
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { services, profile } = context;
  const { query, errors } = queryOf(context, pageQuery);
  const isSupervisor = holdsAny(profile.roles, SUPERVISORS);
  const isFiltered = Boolean(query.year || query.quarter || query.standing);
  const received = await services.call(api.returns.list, query);
  // Nobody issues returns to the top of the tree, so its first tab would always be empty.
  const isIssued = isSupervisor && (query.tab ? query.tab === "issued" : received.total === 0 && !isFiltered);
  return json({
    list: isIssued
      ? { tab: "issued", ...(await services.call(api.returnTasks.list, query)) }
      : { tab: "received", ...received },
    pageNum: query.pageNum,
    errors,
    isFiltered,
    isSupervisor,
    years: recentYears(new Date()),
    form: isSupervisor && query.dialog ? await issueForm(context) : null,
  });
}

/** A return is called for towards the end of its quarter, or early in the next. */
async function issueForm(context: RequestContext): Promise<IssueForm> {
  const today = dayOf(new Date());
  const [year = 0, month = 0] = daysAfter(today, -60).split("-").map(Number);
  const dueOn = daysAfter(today, USUAL_DAYS_TO_SUBMIT);
  return { units: institutionChoices(context, await loadUnits(context)), year, quarter: Math.ceil(month / 3), dueOn };
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const intents = {
    issue: intent(api.returnTasks.issue.input.extend({ goAhead: ticked }), async (task) => {
      const { id } = await context.services.call(api.returnTasks.issue, task);
      return redirectWithMessage(context, returnTaskLink(id), context.t(messages.sent));
    }),
  };
  return submit(context, intents, { institutions: () => loadUnits(context) });
}

const EMPTY = {
  received: [messages.noneReceived, messages.noneReceivedAdvice],
  issued: [messages.noneIssued, messages.noneIssuedAdvice],
  narrowed: [words.noMatch, words.noMatchAdvice],
} as const;

export default function DataReporting(): ReactElement {
  const t = useT();
  const address = useAddress();
  const { list, pageNum, errors, isFiltered, isSupervisor, years, form } = useLoaderData<typeof loader>();
  const [emptyTitle, emptyAdvice] = EMPTY[isFiltered || list.total > 0 ? "narrowed" : list.tab];
  return (
    <Page
      title={t(words.title)}
      lead={t(messages.lead)}
      actions={
        <>
          <Link to="/ledger" className="button">
            {t(messages.ledgers)}
          </Link>
          {isSupervisor && (
            <Link to={address({ dialog: "new" })} preventScrollReset className="button button-primary">
              <Icon name="plus" />
              {t(messages.issue)}
            </Link>
          )}
        </>
      }
    >
      {isSupervisor && (
        <Tabs
          label={t(words.title)}
          tabs={TABS.map((tab) => ({
            to: `/dataReport?tab=${tab}`,
            label: t(messages[tab]),
            isCurrent: tab === list.tab,
          }))}
        />
      )}
      <ListSection id="returns" title={t(messages[list.tab])}>
        <FilterForm list="returns" errors={errors} isFiltered={isFiltered} keep={{ tab: list.tab }}>
          <PeriodFields years={years} />
          {list.tab === "received" && <StandingFilter />}
        </FilterForm>
        {list.records.length === 0 && (
          <EmptyState icon="table" title={t(emptyTitle)}>
            {t(emptyAdvice)}
          </EmptyState>
        )}
        {list.records.length > 0 &&
          (list.tab === "issued" ? <IssuedTable rows={list.records} /> : <ReceivedTable rows={list.records} />)}
        <Paging list="returns" total={list.total} pageNum={pageNum} />
      </ListSection>
      {form && <IssueDialog {...form} years={years} closeTo={address({ dialog: undefined })} />}
    </Page>
  );
}
