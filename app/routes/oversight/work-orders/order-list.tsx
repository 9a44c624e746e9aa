import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import type { OrderSummary } from "#contract/oversight/work-orders/endpoints.ts";
import { ORDER_SOURCES, ORDER_STATES, outcomeNames, SIDES } from "#contract/oversight/work-orders/values.ts";
import { messages } from "./messages.ts";
import { sideNames, sourceNames, stateNames } from "./names.ts";
import { OrderName } from "./order-name.tsx";
import { StateBadges } from "./state-badges.tsx";
import type { ListView } from "./view.ts";

export function OrderList({ rows, total, pageNum, errors, isFiltered, mayIssue }: ListView): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const any = { value: "", label: t(common.all) };
  const isNarrowed = isFiltered || total > 0;
  const toComplaint = (
    <Link to="/workOrder/complaints" className="button button-primary">
      {t(messages.received)}
    </Link>
  );
  return (
    <Page title={t(messages.title)} lead={mayIssue && t(messages.lead)} actions={mayIssue && toComplaint}>
      <ListSection id="orders" title={t(messages.orders)}>
        <FilterForm list="orders" errors={errors} isFiltered={isFiltered}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-48" />
          <Select
            name="show"
            label={t(messages.state)}
            options={[any, ...optionsOf(["waiting", "overdue", ...ORDER_STATES], stateNames)]}
          />
          <Select name="side" label={t(messages.side)} options={[any, ...optionsOf(SIDES, sideNames)]} />
          <Select name="source" label={t(messages.source)} options={[any, ...optionsOf(ORDER_SOURCES, sourceNames)]} />
        </FilterForm>
        {rows.length > 0 ? (
          <OrderTable rows={rows} />
        ) : (
          <EmptyState icon="clipboard" title={t(isNarrowed ? messages.noMatch : messages.noneYet)}>
            {t(isNarrowed ? messages.noMatchAdvice : mayIssue ? messages.noneYetToIssue : messages.noneYetToAnswer)}
          </EmptyState>
        )}
        <Paging list="orders" total={total} pageNum={pageNum} />
      </ListSection>
    </Page>
  );
}

function OrderTable({ rows }: { rows: readonly OrderSummary[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(messages.orderTable)}
      rows={rows}
      columns={[
        {
          heading: t(messages.order),
          className: "w-1/3 min-w-56",
          cell: (order) => <OrderName {...order} details={[order.number, t(sourceNames[order.source])]} />,
        },
        {
          heading: t(messages.state),
          cell: (order) => (
            <>
              <StateBadges order={order} />
              {order.outcome && <p className="mt-1 text-slate-600">{t(outcomeNames[order.outcome])}</p>}
            </>
          ),
        },
        { heading: t(messages.unit), cell: ({ unitName }) => unitName, className: "min-w-32" },
        {
          heading: t(messages.issuer),
          className: "min-w-32",
          cell: ({ issuerName, ownerName }) => (
            <>
              {issuerName}
              <p className="text-slate-600">{ownerName}</p>
            </>
          ),
        },
        { heading: t(messages.dueOn), cell: ({ dueOn }) => dueOn, className: "whitespace-nowrap" },
      ]}
    />
  );
}
