/** The figures in which each measure has one place. */
import type { ReactElement } from "react";
import { Figure } from "#app/components/chart/figure.tsx";
import type { FigureData, FigureRow } from "#app/components/chart/figure-table.tsx";
import { formatNumber, Share } from "#app/components/chart/numbers.tsx";
import { type Say, useSay } from "#app/components/words.ts";
import type { CountedFilters, MeasureCounts } from "#contract/endpoints/monitoring.ts";
import { industryNames } from "#contract/values/industries.ts";
import { governmentLevelNames } from "#contract/values/people.ts";
import type { Dashboard } from "./load.server.ts";
import { messages } from "./messages.ts";
import { countNames, type ListLink, measureRiskNames, regionName, sourceNames } from "./names.ts";

export type FigureProps<Rows> = { rows: Rows; link: ListLink; read: number; className?: string };

type Row = FigureRow & MeasureCounts & { which: Partial<CountedFilters> };

/** Where nothing was analysed there is no data on violations, which is not the same as none. */
function violations(say: Say, link: ListLink): Pick<FigureData<Row>, "series" | "extras"> {
  const series = (count: keyof MeasureCounts): FigureData<Row>["series"][number] => ({
    heading: say(countNames[count]),
    value: (row) => (row.read > 0 ? row[count] : null),
    link: ({ which }) => link({ ...which, count }),
    isTableOnly: count === "read",
  });
  return {
    series: [series("confirmed"), series("suspected"), series("read")],
    extras: [{ heading: say(messages.confirmedShare), cell: (row) => <Share part={row.confirmed} whole={row.read} /> }],
  };
}

export function Trend({ rows, link, className }: Omit<FigureProps<Dashboard["trend"]>, "read">): ReactElement {
  const say = useSay();
  return (
    <Figure<Row>
      kind="line"
      title={say(messages.trend)}
      unit={say(messages.measures)}
      note={say(messages.trendNote)}
      rowHeading={say(messages.quarter)}
      rows={rows.map(({ year, quarter, ...counts }) => {
        const label = `${year} Q${quarter}`;
        return { ...counts, id: label, label, which: { year, quarter } };
      })}
      {...violations(say, link)}
      className={className}
    />
  );
}

export function ByRisk({ rows, link, read, className }: FigureProps<Dashboard["byRisk"]>): ReactElement {
  const say = useSay();
  const shown = rows.filter((row) => (row.key !== "unread" && row.key !== "questions") || row.read > 0);
  const named = shown.map((row) => ({
    ...row,
    id: row.key,
    label: say(measureRiskNames[row.key]),
    colour: row.key === "unread" ? ("grey" as const) : row.key === "questions" ? ("brand" as const) : row.key,
  }));
  return (
    <Figure<(typeof named)[number]>
      kind="doughnut"
      title={say(messages.byRisk)}
      unit={say(messages.measures)}
      note={`${say(messages.outOf, { read: formatNumber(read) })} · ${say(messages.byRiskNote)}`}
      rowHeading={say(messages.risk)}
      rows={named}
      series={(["read", "confirmed"] as const).map((count) => ({
        heading: say(countNames[count]),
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
  const say = useSay();
  return (
    <Figure<Row>
      kind="horizontal-bar"
      isStacked
      title={title}
      unit={say(messages.measures)}
      note={say(messages.outOf, { read: formatNumber(read) })}
      rowHeading={rowHeading}
      rows={rows}
      {...violations(say, link)}
      className={className}
    />
  );
}

export function mostFirst<Counts extends Omit<MeasureCounts, "read">>(rows: readonly Counts[]): Counts[] {
  return [...rows].sort((a, b) => b.confirmed + b.suspected - a.confirmed - a.suspected);
}

export function ByIndustry({ rows, ...props }: FigureProps<Dashboard["byIndustry"]>): ReactElement {
  const say = useSay();
  const named = mostFirst(rows.filter(({ read }) => read > 0)).map((row) => ({
    ...row,
    id: row.key,
    label: say(industryNames[row.key]),
    which: { industry: row.key },
  }));
  return <Split title={say(messages.byIndustry)} rowHeading={say(messages.industry)} rows={named} {...props} />;
}

type RegionProps = FigureProps<Dashboard["analysis"]["byRegion"]> & { within: (region: string) => string };

export function ByRegion({ rows, within, ...props }: RegionProps): ReactElement {
  const say = useSay();
  const named = mostFirst(rows).map((row) => ({
    ...row,
    id: row.value,
    label: regionName(say, row),
    to: within(row.value),
    which: { region: row.value },
  }));
  return <Split title={say(messages.byRegion)} rowHeading={say(messages.region)} rows={named} {...props} />;
}

export function BySource({ rows, ...props }: FigureProps<Dashboard["sources"]["bySource"]>): ReactElement {
  const say = useSay();
  const named = rows.map((row) => ({
    ...row,
    id: row.key,
    label: say(sourceNames[row.key]),
    which: { source: row.key },
  }));
  return <Split title={say(messages.bySource)} rowHeading={say(messages.source)} rows={named} {...props} />;
}

export function ByLevel({ rows, ...props }: FigureProps<Dashboard["sources"]["byLevel"]>): ReactElement {
  const say = useSay();
  const named = rows.map((row) => ({
    ...row,
    id: String(row.key),
    label: say(governmentLevelNames[row.key]),
    which: { level: row.key },
  }));
  return <Split title={say(messages.byLevel)} rowHeading={say(messages.level)} rows={named} {...props} />;
}
