import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Badge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { Card } from "#app/components/card.tsx";
import { formatNumber } from "#app/components/chart/numbers.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Link } from "#app/components/link.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { RollUp } from "#contract/endpoints/returns.ts";
import { api } from "#contract/index.ts";
import { governmentLevelNames } from "#contract/values/people.ts";
import { periodWording } from "#contract/values/periods.ts";
import { ledgerNames, returnTaskLink, returnWords, rollUpLink, unitReturnLink } from "#contract/values/returns.ts";
import { FigureGrid } from "../_main.dataReport/figure-grid.tsx";
import { Standing } from "../_main.dataReport/standing.tsx";
import { messages } from "./messages.ts";
import { TotalsTable } from "./totals-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(returnWords.rollUp);

const pageQuery = api.returnTasks.rollUp.input.pick({ acceptedOnly: true, pageNum: true });

type Data = RollUp & { acceptedOnly: boolean; pageNum: number };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { query } = queryOf(visit, pageQuery);
  return json({ ...query, ...(await visit.services.call(api.returnTasks.rollUp, { ...query, id: subjectOf(visit) })) });
}

export default function RollUpPage(): ReactElement {
  const say = useSay();
  const { task, all, levels, units, acceptedOnly, pageNum } = useLoaderData<typeof loader>();
  const { id, year, quarter } = task;
  const { figures, counted } = all;
  return (
    <Page
      title={`${task.title} · ${say(returnWords.rollUp)}`}
      lead={`${say(periodWording({ year, quarter }))} · ${say(returnWords.coverage, { units: all.units, counted })}`}
      back={{ to: returnTaskLink(id), label: say(returnWords.byUnit) }}
      actions={
        <a href={`/download/rollUp?id=${id}&acceptedOnly=${acceptedOnly}`} className="button button-primary">
          <Icon name="download" />
          {say(messages.export)}
        </a>
      }
    >
      <Tabs
        label={say(messages.scope)}
        tabs={[
          { to: rollUpLink(id), label: say(messages.allSubmitted), isCurrent: !acceptedOnly },
          { to: `${rollUpLink(id)}&acceptedOnly=true`, label: say(returnWords.acceptedOnly), isCurrent: acceptedOnly },
        ]}
      />
      {figures && counted < all.units && (
        <Callout tone="note" className="mb-4">
          {say(messages.partial, { count: all.units - counted })}
        </Callout>
      )}
      <Card title={say(returnWords.byType)} lead={say(messages.unit)}>
        {figures ? (
          <FigureGrid cell={(item, column) => formatNumber(figures[item][column])} />
        ) : (
          <EmptyState icon="table" title={say(messages.nothing)}>
            {say(messages.nothingAdvice)}
          </EmptyState>
        )}
      </Card>
      <Card title={say(returnWords.byLevel)}>
        <TotalsTable
          caption={say(returnWords.byLevel)}
          headings={[say(ledgerNames.governmentLevel), say(returnWords.unitsCounted)]}
          rows={levels.map((each) => ({
            id: String(each.level),
            name: say(governmentLevelNames[each.level]),
            standing: `${each.counted}/${each.units}`,
            figures: each.figures,
          }))}
        />
      </Card>
      <ListSection id="units" title={say(returnWords.byUnit)}>
        <TotalsTable
          caption={say(returnWords.byUnit)}
          headings={[say(returnWords.unit), say(returnWords.state)]}
          rows={units.records.map((unit) => ({
            ...unit,
            to: unitReturnLink(unit.id),
            name: (
              <>
                <Link to={unitReturnLink(unit.id)} className="link">
                  {unit.unitName}
                </Link>{" "}
                {unit.isCorrected && <Badge>{say(messages.corrected)}</Badge>}
              </>
            ),
            standing: <Standing state={unit.state} daysLate={0} />,
          }))}
        />
        <Paging list="units" total={units.total} pageNum={pageNum} />
      </ListSection>
    </Page>
  );
}
