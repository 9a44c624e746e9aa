import { daysAfter, weekdayOf } from "#contract/common/calendar.ts";

/** In the order of the digits of `autoPushReport`. */
export const CYCLES = ["weekly", "monthly", "quarterly"] as const;
export type Cycle = (typeof CYCLES)[number];

export const REPORT_KINDS = ["task", "annual", ...CYCLES] as const;

export const REPORT_STATES = ["draft", "issued"] as const;

/** A case that someone saved to the library, or one drafted from a confirmed finding that has none. */
export const REPORT_CASE_KINDS = ["saved", "drafted"] as const;
export type ReportCaseKind = (typeof REPORT_CASE_KINDS)[number];

export const EXPORTS = ["pdf", "docx", "cases"] as const;
export type Export = (typeof EXPORTS)[number];

export const LONGEST_REPORT_TEXT = 20_000;
/** How many cases a report prints. Its sheet has them all. */
export const MOST_PRINTED_CASES = 100;
export const LINK_MINUTES = 30;

/** Both days are inside it. */
export type Period = { from: string; to: string };

/** The last week (from Monday), month or quarter that had ended when this day began. */
export function periodBefore(cycle: Cycle, day: string): Period {
  const to = daysAfter(startOfPeriod(cycle, day), -1);
  return { from: startOfPeriod(cycle, to), to };
}

/** The same days a year earlier. A February is compared with the whole of the February before it. */
export function yearBefore({ from, to }: Period): Period {
  const earlier = (day: string): string => `${Number(day.slice(0, 4)) - 1}${day.slice(4).replace("-02-29", "-03-01")}`;
  return { from: earlier(from), to: daysAfter(earlier(daysAfter(to, 1)), -1) };
}

function startOfPeriod(cycle: Cycle, day: string): string {
  if (cycle === "weekly") return daysAfter(day, -weekdayOf(day));
  const month = Number(day.slice(5, 7));
  const first = cycle === "monthly" ? month : month - ((month - 1) % 3);
  return `${day.slice(0, 4)}-${String(first).padStart(2, "0")}-01`;
}

/** A year's report would otherwise show figures that its owner's menu withholds. */
export function mayCountYear({ menu }: { menu: readonly string[] }): boolean {
  return menu.includes("/home") && menu.includes("/statistics");
}

export function reportLink(id: string): string {
  return `/reportDetail?id=${id}`;
}

/** The name of a table's last row, where that adds up the others. */
export const TOTAL_ROW = "合计";
