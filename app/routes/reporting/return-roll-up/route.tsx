import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Badge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { Card } from "#app/components/card.tsx";
import { formatNumber } from "#app/components/chart/numbers.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useT } from "#app/components/words.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { governmentLevelNames } from "#contract/common/people.ts";
import { periodWording } from "#contract/common/periods.ts";
import { api } from "#contract/index.ts";
import type { RollUp } from "#contract/reporting/returns/endpoints.ts";
import {
  ledgerNames,
  returnTaskLink,
  returnWords,
  rollUpLink,
  unitReturnLink,
} from "#contract/reporting/returns/values.ts";
import { FigureGrid } from "../return-list/figure-grid.tsx";
import { ReturnStatus } from "../return-list/status.tsx";
import { messages } from "./messages.ts";
import { TotalsTable } from "./totals-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(returnWords.rollUp);

const pageQuery = api.returnTasks.rollUp.input.pick({ acceptedOnly: true, pageNum: true });

type Data = RollUp & { acceptedOnly: boolean; pageNum: number };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { query } = queryOf(context, pageQuery);
  return json({
    ...query,
    ...(await context.services.call(api.returnTasks.rollUp, { ...query, id: subjectOf(context) })),
  });
}

export default function RollUpPage(): ReactElement {
  const t = useT();
  const { task, all, levels, units, acceptedOnly, pageNum } = useLoaderData<typeof loader>();
  const { id, year, quarter } = task;
  const { figures, counted } = all;
  return (
    <Page
      title={`${task.title} · ${t(returnWords.rollUp)}`}
      lead={`${t(periodWording({ year, quarter }))} · ${t(returnWords.coverage, { units: all.units, counted })}`}
      back={{ to: returnTaskLink(id), label: t(returnWords.byUnit) }}
      actions={
        <a href={`/download/rollUp?id=${id}&acceptedOnly=${acceptedOnly}`} className="button button-primary">
          <Icon name="download" />
          {t(messages.export)}
        </a>
      }
    >
      <Tabs
        label={t(messages.scope)}
        tabs={[
          { to: rollUpLink(id), label: t(messages.allSubmitted), isCurrent: !acceptedOnly },
          { to: `${rollUpLink(id)}&acceptedOnly=true`, label: t(returnWords.acceptedOnly), isCurrent: acceptedOnly },
        ]}
      />
      {figures && counted < all.units && (
        <Callout tone="note" className="mb-4">
          {t(messages.partial, { count: all.units - counted })}
        </Callout>
      )}
      <Card title={t(returnWords.byType)} lead={t(messages.unit)}>
        {figures ? (
          <FigureGrid cell={(item, column) => formatNumber(figures[item][column])} />
        ) : (
          <EmptyState icon="table" title={t(messages.nothing)}>
            {t(messages.nothingAdvice)}
          </EmptyState>
        )}
      </Card>
      <Card title={t(returnWords.byLevel)}>
        <TotalsTable
          caption={t(returnWords.byLevel)}
          headings={[t(ledgerNames.governmentLevel), t(returnWords.unitsCounted)]}
          rows={levels.map((each) => ({
            id: String(each.level),
            name: t(governmentLevelNames[each.level]),
            standing: `${each.counted}/${each.units}`,
            figures: each.figures,
          }))}
        />
      </Card>
      <ListSection id="units" title={t(returnWords.byUnit)}>
        <TotalsTable
          caption={t(returnWords.byUnit)}
          headings={[t(returnWords.unit), t(returnWords.state)]}
          rows={units.records.map((unit) => ({
            ...unit,
            to: unitReturnLink(unit.id),
            name: (
              <>
                <Link to={unitReturnLink(unit.id)} className="link">
                  {unit.unitName}
                </Link>{" "}
                {unit.isCorrected && <Badge>{t(messages.corrected)}</Badge>}
              </>
            ),
            standing: <ReturnStatus state={unit.state} daysLate={0} />,
          }))}
        />
        <Paging list="units" total={units.total} pageNum={pageNum} />
      </ListSection>
    </Page>
  );
}
