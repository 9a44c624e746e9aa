/** The figures in which a measure has a place for each of its findings. */
import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { Bar } from "#app/components/chart/bar.tsx";
import { Figure } from "#app/components/chart/figure.tsx";
import { Amount, formatNumber, Share } from "#app/components/chart/numbers.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { categoryNames, riskNames } from "#contract/common/findings.ts";
import { type FigureProps, mostFirst } from "./by-measure.tsx";
import type { Dashboard } from "./load.server.ts";
import { messages } from "./messages.ts";
import { countNames } from "./names.ts";

const STANDING = ["confirmed", "suspected"] as const;

export function ByCategory({ rows, link, read, className }: FigureProps<Dashboard["byCategory"]>): ReactElement {
  const t = useT();
  const named = mostFirst(rows).map((row) => ({ ...row, id: row.key, label: t(categoryNames[row.key]) }));
  return (
    <Figure<(typeof named)[number]>
      kind="horizontal-bar"
      isStacked
      title={t(messages.byCategory)}
      unit={t(messages.measures)}
      note={t(messages.byCategoryNote, { read: formatNumber(read) })}
      rowHeading={t(messages.category)}
      rows={named}
      series={STANDING.map((count) => ({
        heading: t(countNames[count]),
        value: (row) => row[count],
        link: ({ key }) => link({ category: key, count }),
      }))}
      extras={[{ heading: t(messages.confirmedShare), cell: (row) => <Share part={row.confirmed} whole={read} /> }]}
      className={className}
    />
  );
}

export function ByFindingRisk({ rows, link, read, className }: FigureProps<Dashboard["byFindingRisk"]>): ReactElement {
  const t = useT();
  const named = rows.map((row) => ({ ...row, id: row.key, label: t(riskNames[row.key]) }));
  return (
    <Figure<(typeof named)[number]>
      kind="bar"
      title={t(messages.byFindingRisk)}
      unit={t(messages.findings)}
      note={t(messages.byFindingRiskNote, { read: formatNumber(read) })}
      rowHeading={t(messages.risk)}
      rows={named}
      series={([...STANDING, "rejected"] as const).map((decision) => ({
        heading: t(decisionNames[decision]),
        value: (row) => row[`${decision}Findings`],
        link: ({ key }) => link({ findingRisk: key, count: `${decision}Findings` }),
      }))}
      className={className}
    />
  );
}

export function ByStandard({ rows, link, read }: FigureProps<Dashboard["analysis"]["byStandard"]>): ReactElement {
  const t = useT();
  const most = Math.max(...rows.map(({ confirmed, suspected }) => confirmed + suspected));
  type Row = (typeof rows)[number];
  return (
    <Card title={t(messages.byStandard)} lead={t(messages.byStandardLead, { read: formatNumber(read) })}>
      {rows.length === 0 ? (
        <p className="text-slate-600">{t(messages.nothingFound)}</p>
      ) : (
        <Table
          caption={`${t(messages.byStandard)}: ${t(messages.standard)}`}
          rows={rows.map((row) => ({ ...row, id: row.standard.id }))}
          columns={[
            {
              heading: t(messages.standard),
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
              heading: t(countNames[count]),
              cell: ({ standard, [count]: value }: Row) => (
                <Amount
                  value={value}
                  to={link({ standard: standard.id, count })}
                  about={`${standard.citation}, ${t(countNames[count])}`}
                />
              ),
            })),
            { heading: t(messages.confirmedShare), cell: (row) => <Share part={row.confirmed} whole={read} /> },
          ]}
        />
      )}
    </Card>
  );
}
