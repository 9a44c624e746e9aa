import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useT } from "#app/components/words.ts";
import { loadList } from "#app/request/list.server.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { Holding, Todo } from "#contract/identity/todos/endpoints.ts";
import { isSectionHead } from "#contract/identity/todos/values.ts";
import { api } from "#contract/index.ts";
import { messages } from "./messages.ts";
import { HoldingTable, TodoTable } from "./tables.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(messages.title);

type Data = ListData<Todo> & { isHead: boolean; holdings: Holding[]; today: string };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { services, profile } = context;
  const listQuery = api.todos.list.input.omit({ pageSize: true });
  const list = await loadList(context, listQuery, (query) => services.call(api.todos.list, query));
  const holdings = list.isFiltered ? await services.call(api.todos.holdings, {}) : [];
  return json({ ...list, holdings, isHead: isSectionHead(profile), today: dayOf(new Date()) });
}

export default function TodoList(): ReactElement {
  const t = useT();
  const { rows, total, pageNum, isFiltered, isHead, holdings, today } = useLoaderData<typeof loader>();
  const holder = useSearchParams()[0].get("holder");
  const chosen = holdings.find(({ holderId }) => (holderId ?? "nobody") === holder);
  const tabs = [
    { to: "/todo", label: t(messages.mine), isCurrent: !isFiltered },
    { to: "/todo?holder=all", label: t(messages.section), isCurrent: isFiltered },
  ];
  const review = (
    <Link to="/increment" className="button">
      {t(messages.review)}
    </Link>
  );
  const everyone = (
    <Link to="/todo?holder=all#todos" className="link text-sm">
      {t(messages.everyone)}
    </Link>
  );
  return (
    <Page title={t(messages.title)} lead={t(messages.lead)} actions={review}>
      {isHead && <Tabs label={t(messages.whose)} tabs={tabs} />}
      {holdings.length > 0 && (
        <ListSection id="holdings" title={t(messages.holdings)}>
          <HoldingTable holdings={holdings} />
        </ListSection>
      )}
      <ListSection
        id="todos"
        title={chosen ? t(messages.listOf, { name: chosen.holderName ?? t(messages.nobody) }) : t(messages.list)}
        tools={isFiltered && holder !== "all" && everyone}
      >
        {rows.length > 0 ? (
          <TodoTable todos={rows} today={today} />
        ) : (
          <EmptyState icon="check" title={t(messages.none)}>
            {t(messages.noneAdvice)}
          </EmptyState>
        )}
        <Paging list="todos" total={total} pageNum={pageNum} />
      </ListSection>
    </Page>
  );
}
