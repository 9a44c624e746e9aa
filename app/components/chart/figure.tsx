import { type ReactElement, type ReactNode, useEffect, useId, useState } from "react";
import { useShell } from "#app/components/shell.ts";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import { type FigureData, type FigureRow, FigureTable } from "./figure-table.tsx";
import { numberWords } from "./numbers.tsx";
import type { ChartKind, Plot } from "./plot.ts";

const messages = catalogue({
  unit: { zh: "单位：{unit}", en: "Unit: {unit}" },
  showTable: { zh: "数据表", en: "Table" },
  showChart: { zh: "图表", en: "Chart" },
});

type Props<Row> = FigureData<Row> & {
  kind: ChartKind;
  unit: string;
  /** What is counted, or out of how many. */
  note?: ReactNode;
  isStacked?: boolean;
  /** The end of the value axis, such as 100 for a score. */
  max?: number;
  /** Stands in when there is no row, or no value in any. */
  empty?: ReactNode;
  /** The level of its heading. */
  level?: 2 | 3;
  className?: string;
  /** Goes beneath the figure. */
  children?: ReactNode;
};

/**
 * A card with a table that is complete by itself. Where scripts run, a chart is laid over the table in the same space,
 * so nothing moves when it arrives, and nothing is missing if it never does.
 */
export function Figure<Row extends FigureRow>(props: Props<Row>): ReactElement {
  const { title, kind, unit, note, rows, series, empty, level = 2, className = "", children } = props;
  const t = useT();
  const id = useId();
  const { scripts } = useShell();
  const hasData = rows.some((row) => series.some(({ value }) => value(row) !== null));
  const island = useChartIsland(hasData);
  const [wantsTable, setWantsTable] = useState(false);
  const Heading = level === 2 ? "h2" : "h3";
  // A horizontal bar needs a line's height as its row does. The other kinds would only be stretched by a long table.
  const height = kind === "horizontal-bar" ? "min-h-40" : "max-h-80 min-h-56 print:max-h-none";
  const isCharted = island && !wantsTable;

  return (
    <figure aria-labelledby={id} className={`card flex min-w-0 break-inside-avoid flex-col p-5 ${className}`}>
      <div className="flex items-start justify-between">
        <Heading id={id} className="text-lg font-bold">
          {title}
        </Heading>
        <div className="ml-3 w-16 shrink-0 text-right print:hidden">
          {island && hasData && (
            <button
              type="button"
              aria-describedby={id}
              onClick={() => setWantsTable(!wantsTable)}
              className="link py-1 text-sm"
            >
              {t(wantsTable ? messages.showChart : messages.showTable)}
            </button>
          )}
        </div>
      </div>
      <p className="mb-3 text-sm text-slate-600">
        {t(messages.unit, { unit })}
        {note && <> · {note}</>}
      </p>
      {hasData ? (
        <div className="relative grow">
          {/* The table stays in the page for a screen reader, and comes forward when the keyboard reaches it. */}
          <section
            aria-label={`${title}: ${t(messages.showTable)}`}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
            tabIndex={0}
            onFocus={() => setWantsTable(true)}
            className={`relative overflow-auto ${scripts === "sent" ? height : ""} ${isCharted ? "opacity-0" : ""}`}
          >
            <FigureTable {...props} />
          </section>
          {isCharted && (
            <div aria-hidden="true" className="absolute left-0 top-0 h-full w-full">
              <island.Chart plot={plotOf(props, t(numberWords.noData))} />
            </div>
          )}
        </div>
      ) : (
        <p className="flex min-h-32 grow items-center justify-center rounded bg-slate-50 p-4 text-center text-sm text-slate-600">
          {empty ?? t(numberWords.noData)}
        </p>
      )}
      {children}
    </figure>
  );
}

type Island = typeof import("#app/islands/chart.tsx");

function useChartIsland(isWanted: boolean): Island | undefined {
  const [island, setIsland] = useState<Island>();
  useEffect(() => {
    // If the line drops, the table simply stays.
    if (isWanted) import("#app/islands/chart.tsx").then(setIsland, () => {});
  }, [isWanted]);
  return island;
}

function plotOf<Row extends FigureRow>(
  { kind, isStacked = false, rows, series, decimals = 0, max }: Props<Row>,
  noData: string,
): Plot {
  return {
    kind,
    isStacked,
    decimals,
    max,
    noData,
    labels: rows.map(({ label }) => label),
    colours: rows.map(({ colour }) => colour),
    series: series
      .filter(({ isTableOnly }) => !isTableOnly)
      .map(({ heading, colour, value, link }) => ({
        name: heading,
        colour,
        values: rows.map(value),
        links: rows.map((row) => (link ? (value(row) ? link(row) : undefined) : row.to)),
      })),
  };
}
