/** The figures in which each measure has one place. */
import type { ReactElement } from "react";
import { Figure } from "#app/components/chart/figure.tsx";
import type { FigureData, FigureRow } from "#app/components/chart/figure-table.tsx";
import { formatNumber, Share } from "#app/components/chart/numbers.tsx";
import { type Translate, useT } from "#app/components/words.ts";
import { industryNames } from "#contract/common/industries.ts";
import { governmentLevelNames } from "#contract/common/people.ts";
import type { CountedFilters, MeasureCounts } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import type { Dashboard } from "./load.server.ts";
import { messages } from "./messages.ts";
import { countNames, type ListLink, measureRiskNames, regionName, sourceNames } from "./names.ts";

export type FigureProps<Rows> = { rows: Rows; link: ListLink; read: number; className?: string };

type Row = FigureRow & MeasureCounts & { which: Partial<CountedFilters> };

/** Where nothing was analysed there is no data on violations, which is not the same as none. */
function violations(t: Translate, link: ListLink): Pick<FigureData<Row>, "series" | "extras"> {
  const series = (count: keyof MeasureCounts): FigureData<Row>["series"][number] => ({
    heading: t(countNames[count]),
    value: (row) => (row.read > 0 ? row[count] : null),
    link: ({ which }) => link({ ...which, count }),
    isTableOnly: count === "read",
  });
  return {
    series: [series("confirmed"), series("suspected"), series("read")],
    extras: [{ heading: t(messages.confirmedShare), cell: (row) => <Share part={row.confirmed} whole={row.read} /> }],
  };
}

export function Trend({ rows, link, className }: Omit<FigureProps<Dashboard["trend"]>, "read">): ReactElement {
  const t = useT();
  return (
    <Figure<Row>
      kind="line"
      title={t(messages.trend)}
      unit={t(messages.measures)}
      note={t(messages.trendNote)}
      rowHeading={t(messages.quarter)}
      rows={rows.map(({ year, quarter, ...counts }) => {
        const label = `${year} Q${quarter}`;
        return { ...counts, id: label, label, which: { year, quarter } };
      })}
      {...violations(t, link)}
      className={className}
    />
  );
}

export function ByRisk({ rows, link, read, className }: FigureProps<Dashboard["byRisk"]>): ReactElement {
  const t = useT();
  const shown = rows.filter((row) => (row.key !== "unread" && row.key !== "questions") || row.read > 0);
  const named = shown.map((row) => ({
    ...row,
    id: row.key,
    label: t(measureRiskNames[row.key]),
    colour: row.key === "unread" ? ("grey" as const) : row.key === "questions" ? ("brand" as const) : row.key,
  }));
  return (
    <Figure<(typeof named)[number]>
      kind="doughnut"
      title={t(messages.byRisk)}
      unit={t(messages.measures)}
      note={`${t(messages.outOf, { read: formatNumber(read) })} · ${t(messages.byRiskNote)}`}
      rowHeading={t(messages.risk)}
      rows={named}
      series={(["read", "confirmed"] as const).map((count) => ({
        heading: t(countNames[count]),
        value: (row) => row[count],
        link: ({ key }) => link({ risk: key, count }),
        isTableOnly: count !== "read",
      }))}
      className={className}
    />
  );
}

type SplitProps = FigureProps<Row[]> & { title: string; rowHeading: string };

function Split({ title, rowHeading, rows, link, read, className }: SplitProps): ReactElement {
  const t = useT();
  return (
    <Figure<Row>
      kind="horizontal-bar"
      isStacked
      title={title}
      unit={t(messages.measures)}
      note={t(messages.outOf, { read: formatNumber(read) })}
      rowHeading={rowHeading}
      rows={rows}
      {...violations(t, link)}
      className={className}
    />
  );
}

export function mostFirst<Counts extends Omit<MeasureCounts, "read">>(rows: readonly Counts[]): Counts[] {
  return [...rows].sort((a, b) => b.confirmed + b.suspected - a.confirmed - a.suspected);
}

export function ByIndustry({ rows, ...props }: FigureProps<Dashboard["byIndustry"]>): ReactElement {
  const t = useT();
  const named = mostFirst(rows.filter(({ read }) => read > 0)).map((row) => ({
    ...row,
    id: row.key,
    label: t(industryNames[row.key]),
    which: { industry: row.key },
  }));
  return <Split title={t(messages.byIndustry)} rowHeading={t(messages.industry)} rows={named} {...props} />;
}

type RegionProps = FigureProps<Dashboard["analysis"]["byRegion"]> & { within: (region: string) => string };

export function ByRegion({ rows, within, ...props }: RegionProps): ReactElement {
  const t = useT();
  const named = mostFirst(rows).map((row) => ({
    ...row,
    id: row.value,
    label: regionName(t, row),
    to: within(row.value),
    which: { region: row.value },
  }));
  return <Split title={t(messages.byRegion)} rowHeading={t(messages.region)} rows={named} {...props} />;
}

export function BySource({ rows, ...props }: FigureProps<Dashboard["sources"]["bySource"]>): ReactElement {
  const t = useT();
  const named = rows.map((row) => ({
    ...row,
    id: row.key,
    label: t(sourceNames[row.key]),
    which: { source: row.key },
  }));
  return <Split title={t(messages.bySource)} rowHeading={t(messages.source)} rows={named} {...props} />;
}

export function ByLevel({ rows, ...props }: FigureProps<Dashboard["sources"]["byLevel"]>): ReactElement {
  const t = useT();
  const named = rows.map((row) => ({
    ...row,
    id: String(row.key),
    label: t(governmentLevelNames[row.key]),
    which: { level: row.key },
  }));
  return <Split title={t(messages.byLevel)} rowHeading={t(messages.level)} rows={named} {...props} />;
}
