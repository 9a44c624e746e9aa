/** The only module that imports chart.js. `Figure` loads it once a page has something to draw. */
import { useNavigate } from "@remix-run/react";
import {
  type ActiveElement,
  ArcElement,
  BarController,
  BarElement,
  CategoryScale,
  Chart as ChartJs,
  type ChartOptions,
  DoughnutController,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  type Plugin,
  PointElement,
  type Scale,
  Tooltip,
} from "chart.js";
import type { ReactElement } from "react";
import { Chart as Canvas } from "react-chartjs-2";
import { formatNumber, formatPercent } from "#app/components/chart/numbers.tsx";
import type { Plot } from "#app/components/chart/plot.ts";
import { paint } from "./chart-colours.ts";

ChartJs.register(BarController, LineController, DoughnutController, BarElement, LineElement, PointElement, ArcElement);
ChartJs.register(CategoryScale, LinearScale, Legend, Tooltip);
ChartJs.defaults.font.family = getComputedStyle(document.body).fontFamily;
ChartJs.defaults.color = "#334155";
ChartJs.defaults.borderColor = "#e8edf3";
ChartJs.defaults.animation = false;
ChartJs.defaults.maintainAspectRatio = false;

const LEGEND_LABELS = { boxWidth: 10, boxHeight: 10, padding: 14 };

export function Chart({ plot }: { plot: Plot }): ReactElement {
  const navigate = useNavigate();
  const linkAt = ([element]: ActiveElement[]): string | undefined =>
    element && plot.series[element.datasetIndex]?.links[element.index];
  const pointer: Pointer = {
    onClick(_event, elements) {
      const to = linkAt(elements);
      if (to) navigate(to);
    },
    onHover: (_event, elements, { canvas }) => void canvas.classList.toggle("cursor-pointer", !!linkAt(elements)),
  };
  // A plugin is given to a chart once, so other data needs another chart.
  const key = JSON.stringify(plot);
  return plot.kind === "doughnut" ? (
    <Doughnut key={key} plot={plot} pointer={pointer} />
  ) : (
    <OnAxes key={key} plot={plot} pointer={pointer} />
  );
}

type Pointer = Pick<ChartOptions, "onClick" | "onHover">;
type Props = { plot: Plot; pointer: Pointer };

function Doughnut({ plot: { labels, colours, series, decimals, noData }, pointer }: Props): ReactElement {
  const values = series[0]?.values ?? [];
  const whole = values.reduce<number>((sum, value) => sum + (value ?? 0), 0);
  const amountOf = (value: number | null): string =>
    value === null ? noData : `${formatNumber(value, decimals)}${whole ? ` (${formatPercent(value, whole)})` : ""}`;
  return (
    <Canvas
      type="doughnut"
      data={{
        labels: labels.map((label, row) => `${label}  ${amountOf(values[row] ?? null)}`),
        datasets: [{ data: values.map((value) => value ?? 0), backgroundColor: colours.map(paint) }],
      }}
      options={{
        ...pointer,
        cutout: "62%",
        plugins: {
          // Hiding a slice would redraw the others as shares of a smaller whole than their labels say.
          legend: { position: "bottom", align: "start", labels: LEGEND_LABELS, onClick: () => {} },
          tooltip: { callbacks: { label: () => "" } },
        },
      }}
    />
  );
}

function OnAxes({ plot, pointer }: Props): ReactElement {
  const { kind, isStacked, labels, colours, series, decimals, max } = plot;
  const isLine = kind === "line";
  const isHorizontal = kind === "horizontal-bar";
  const labelAxis = {
    stacked: isStacked,
    grid: { display: false },
    ticks: isHorizontal
      ? {
          autoSkip: false,
          callback(this: Scale, _value: unknown, row: number) {
            return shortened(labels[row] ?? "", this.chart);
          },
        }
      : { maxRotation: isLine ? 0 : 50 },
  };
  const valueAxis = {
    stacked: isStacked,
    beginAtZero: true,
    max,
    border: { display: false },
    ticks: { precision: decimals, maxTicksLimit: 6 },
  };
  return (
    <Canvas<"bar" | "line", (number | null)[]>
      type={isLine ? "line" : "bar"}
      data={{
        labels,
        datasets: series.map(({ name, colour, values }, position) => ({
          label: name,
          data: values,
          borderColor: paint(colour, position),
          backgroundColor: isLine ? paint(colour, position) : colours.map((own) => paint(own ?? colour, position)),
          ...(isLine
            ? { borderWidth: 2, pointRadius: 3, pointHitRadius: 12, clip: 8 }
            : { borderRadius: 2, maxBarThickness: isHorizontal ? 18 : 40 }),
        })),
      }}
      options={{
        ...pointer,
        indexAxis: isHorizontal ? "y" : "x",
        layout: { padding: isHorizontal ? { right: roomForValues(plot) } : { top: 18 } },
        scales: isHorizontal ? { x: valueAxis, y: labelAxis } : { x: labelAxis, y: valueAxis },
        plugins: {
          legend: { display: series.length > 1, position: "bottom", labels: LEGEND_LABELS, onClick: () => {} },
        },
      }}
      plugins={isLine ? [] : [barValues(plot)]}
    />
  );
}

/** The canvas would cut a long label off at its start. The tooltip and the table have the whole of it. */
function shortened(label: string, { ctx, width }: Scale["chart"]): string {
  ctx.font = `12px ${ChartJs.defaults.font.family}`;
  let shown = label;
  for (let end = label.length - 1; end > 1 && ctx.measureText(shown).width > 0.4 * width - 20; end--)
    shown = `${label.slice(0, end)}…`;
  return shown;
}

/** A bar's length and its text. A stack reads "26 + 8": a total would mix confirmed and suspected. */
function barOf({ isStacked, series, decimals, noData }: Plot, position: number, row: number): [number, string] {
  const drawn = isStacked ? series : series.slice(position, position + 1);
  const parts = drawn.flatMap(({ values }) => values[row] ?? []);
  const length = parts.reduce((sum, part) => sum + part, 0);
  const text = (length > 0 ? parts : parts.slice(0, 1)).map((part) => formatNumber(part, decimals)).join(" + ");
  return [length, text || noData];
}

function roomForValues(plot: Plot): number {
  return Math.max(48, ...plot.labels.map((_, row) => 6.5 * barOf(plot, 0, row)[1].length));
}

/** Writes each bar's value at its end, which is also what tells a zero from no data. */
function barValues(plot: Plot): Plugin<"bar" | "line"> {
  const { kind, isStacked, series } = plot;
  const isHorizontal = kind === "horizontal-bar";
  return {
    id: "bar-values",
    afterDatasetsDraw(chart) {
      const { ctx, scales } = chart;
      ctx.save();
      ctx.font = `12px ${ChartJs.defaults.font.family}`;
      ctx.fillStyle = "#334155";
      ctx.textAlign = isHorizontal ? "left" : "center";
      ctx.textBaseline = isHorizontal ? "middle" : "bottom";
      for (const position of (isStacked ? series.slice(0, 1) : series).keys()) {
        for (const [row, bar] of chart.getDatasetMeta(position).data.entries()) {
          const [length, text] = barOf(plot, position, row);
          const end = scales[isHorizontal ? "x" : "y"]?.getPixelForValue(length) ?? 0;
          if (isHorizontal) ctx.fillText(text, end + 5, bar.y);
          else ctx.fillText(text, bar.x, end - 3);
        }
      }
      ctx.restore();
    },
  };
}
