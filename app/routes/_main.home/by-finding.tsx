/** The figures in which a measure has a place for each of its findings. */
import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { Bar } from "#app/components/chart/bar.tsx";
import { Figure } from "#app/components/chart/figure.tsx";
import { Amount, formatNumber, Share } from "#app/components/chart/numbers.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import { categoryNames, riskNames } from "#contract/values/review.ts";
import { type FigureProps, mostFirst } from "./by-measure.tsx";
import type { Dashboard } from "./load.server.ts";
import { messages } from "./messages.ts";
import { countNames } from "./names.ts";

const STANDING = ["confirmed", "suspected"] as const;

export function ByCategory({ rows, link, read, className }: FigureProps<Dashboard["byCategory"]>): ReactElement {
  const say = useSay();
  const named = mostFirst(rows).map((row) => ({ ...row, id: row.key, label: say(categoryNames[row.key]) }));
  return (
    <Figure<(typeof named)[number]>
      kind="horizontal-bar"
      isStacked
      title={say(messages.byCategory)}
      unit={say(messages.measures)}
      note={say(messages.byCategoryNote, { read: formatNumber(read) })}
      rowHeading={say(messages.category)}
      rows={named}
      series={STANDING.map((count) => ({
        heading: say(countNames[count]),
        value: (row) => row[count],
        link: ({ key }) => link({ category: key, count }),
      }))}
      extras={[{ heading: say(messages.confirmedShare), cell: (row) => <Share part={row.confirmed} whole={read} /> }]}
      className={className}
    />
  );
}

export function ByFindingRisk({ rows, link, read, className }: FigureProps<Dashboard["byFindingRisk"]>): ReactElement {
  const say = useSay();
  const named = rows.map((row) => ({ ...row, id: row.key, label: say(riskNames[row.key]) }));
  return (
    <Figure<(typeof named)[number]>
      kind="bar"
      title={say(messages.byFindingRisk)}
      unit={say(messages.findings)}
      note={say(messages.byFindingRiskNote, { read: formatNumber(read) })}
      rowHeading={say(messages.risk)}
      rows={named}
      series={([...STANDING, "rejected"] as const).map((decision) => ({
        heading: say(decisionNames[decision]),
        value: (row) => row[`${decision}Findings`],
        link: ({ key }) => link({ findingRisk: key, count: `${decision}Findings` }),
      }))}
      className={className}
    />
  );
}

export function ByStandard({ rows, link, read }: FigureProps<Dashboard["analysis"]["byStandard"]>): ReactElement {
  const say = useSay();
  const most = Math.max(...rows.map(({ confirmed, suspected }) => confirmed + suspected));
  type Row = (typeof rows)[number];
  return (
    <Card title={say(messages.byStandard)} lead={say(messages.byStandardLead, { read: formatNumber(read) })}>
      {rows.length === 0 ? (
        <p className="text-slate-600">{say(messages.nothingFound)}</p>
      ) : (
        <Table
          caption={`${say(messages.byStandard)}: ${say(messages.standard)}`}
          rows={rows.map((row) => ({ ...row, id: row.standard.id }))}
          columns={[
            {
              heading: say(messages.standard),
              className: "w-2/3 min-w-56",
              cell: ({ standard, confirmed, suspected }) => (
                <>
                  <span lang="zh-CN">
                    <span className="mr-2 font-medium">{standard.summary}</span>{" "}
                    <span className="text-xs text-slate-600">{standard.citation}</span>
                  </span>
                  <Bar value={confirmed} further={suspected} max={most} />
                </>
              ),
            },
            ...STANDING.map((count) => ({
              heading: say(countNames[count]),
              cell: ({ standard, [count]: value }: Row) => (
                <Amount
                  value={value}
                  to={link({ standard: standard.id, count })}
                  about={`${standard.citation}, ${say(countNames[count])}`}
                />
              ),
            })),
            { heading: say(messages.confirmedShare), cell: (row) => <Share part={row.confirmed} whole={read} /> },
          ]}
        />
      )}
    </Card>
  );
}
