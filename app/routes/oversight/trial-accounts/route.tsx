import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { NoMatch, SectionPage } from "#app/components/administration/section-page.tsx";
import { stateNames, words } from "#app/components/administration/words.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type TrialAccount, trialFilters } from "#contract/oversight/administration/trial-endpoints.ts";
import { TRIAL_ORDERS, TRIAL_STATES } from "#contract/oversight/administration/values.ts";
import { messages, orderNames } from "./messages.ts";
import { TrialTable } from "./trial-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.trials);

const listQuery = trialFilters.extend({ pageNum: paging.pageNum });

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<ListData<TrialAccount>>> {
  const context = await guard(args);
  return json(await loadList(context, listQuery, (query) => context.services.call(api.trials.list, query)));
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const { services, t } = context;
  const list = addressWith(context.url, {});
  return submit(context, {
    disable: intent(api.trials.disable.input, async (account) => {
      await services.call(api.trials.disable, account);
      return redirectWithMessage(context, list, t(messages.disabled));
    }),
    enable: intent(api.trials.enable.input, async (account) => {
      await services.call(api.trials.enable, account);
      return redirectWithMessage(context, list, t(messages.enabled));
    }),
  });
}

export default function TrialAccounts(): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const { rows, total, pageNum, ...filters } = useLoaderData<typeof loader>();
  const states = [{ value: "", label: t(common.all) }, ...optionsOf(TRIAL_STATES, stateNames)];
  return (
    <SectionPage section="trials">
      <ListSection id="trials" title={t(words.trials)}>
        <FilterForm list="trials" {...filters}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-56" />
          <Select name="state" label={t(words.state)} options={states} />
          <Select name="order" label={t(messages.order)} options={optionsOf(TRIAL_ORDERS, orderNames)} />
        </FilterForm>
        {rows.length > 0 ? (
          <TrialTable rows={rows} />
        ) : filters.isFiltered || total > 0 ? (
          <NoMatch />
        ) : (
          <EmptyState icon="search" title={t(messages.none)}>
            {t(messages.noneAdvice)}
          </EmptyState>
        )}
        <Paging list="trials" total={total} pageNum={pageNum} />
      </ListSection>
    </SectionPage>
  );
}
