import type { Risk } from "#contract/common/findings.ts";

export type ChartKind = "bar" | "horizontal-bar" | "line" | "doughnut";

/** A risk's name gives that risk's colour, and is for nothing else. The first three follow the host's theme. */
export type Colour = "brand" | "brand-mid" | "brand-light" | "grey" | Risk;

export type PlottedSeries = {
  name: string;
  colour?: Colour;
  /** One for each label. Null is "no data", which is drawn as a gap and never as zero. */
  values: (number | null)[];
  links: (string | undefined)[];
};

/** All that the chart island is told. */
export type Plot = {
  kind: ChartKind;
  isStacked: boolean;
  labels: string[];
  /** One for each label, where the rows differ in colour and not the series. */
  colours: (Colour | undefined)[];
  series: PlottedSeries[];
  decimals: number;
  /** The end of the value axis, where the scale has one of its own. */
  max?: number;
  noData: string;
};
