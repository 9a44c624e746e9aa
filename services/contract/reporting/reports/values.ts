import { daysAfter, weekdayOf } from "#contract/common/calendar.ts";

/** In the order of the digits of `autoPushReport`. */
export const CYCLES = ["weekly", "monthly", "quarterly"] as const;
export type Cycle = (typeof CYCLES)[number];

export const REPORT_KINDS = ["task", ...CYCLES] as const;

export const REPORT_STATES = ["draft", "issued"] as const;

/** A case that someone saved to the library, or one drafted from a confirmed finding that has none. */
export const REPORT_CASE_KINDS = ["saved", "drafted"] as const;
export type ReportCaseKind = (typeof REPORT_CASE_KINDS)[number];

export const EXPORTS = ["pdf", "cases"] as const;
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

function startOfPeriod(cycle: Cycle, day: string): string {
  if (cycle === "weekly") return daysAfter(day, -weekdayOf(day));
  const month = Number(day.slice(5, 7));
  const first = cycle === "monthly" ? month : month - ((month - 1) % 3);
  return `${day.slice(0, 4)}-${String(first).padStart(2, "0")}-01`;
}

export function reportLink(id: string): string {
  return `/reportDetail?id=${id}`;
}
