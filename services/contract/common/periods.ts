import { dayOf } from "./calendar.ts";
import type { Wording } from "./wording.ts";

export const QUARTERS = [1, 2, 3, 4] as const;
export type Quarter = (typeof QUARTERS)[number];

const QUARTER_DAYS: Record<Quarter, [first: string, last: string]> = {
  1: ["01-01", "03-31"],
  2: ["04-01", "06-30"],
  3: ["07-01", "09-30"],
  4: ["10-01", "12-31"],
};

/** The years that a filter offers: this one, and the four before it. */
export function recentYears(now: Date | string): number[] {
  const year = Number(dayOf(now).slice(0, 4));
  return [0, 1, 2, 3, 4].map((ago) => year - ago);
}

/** The first and last day of a year, or of one quarter of it. */
export function daysOf(year: number, quarter?: Quarter): { from: string; to: string } {
  return { from: `${year}-${QUARTER_DAYS[quarter ?? 1][0]}`, to: `${year}-${QUARTER_DAYS[quarter ?? 4][1]}` };
}

/** The days that a year and quarter filter stands for. A quarter alone is this year's. */
export function daysOfFilter(
  { year, quarter }: { year?: number; quarter?: Quarter },
  now: Date,
): { from?: string; to?: string } {
  return year || quarter ? daysOf(year ?? Number(dayOf(now).slice(0, 4)), quarter) : {};
}

/** A quarter, or without one the whole year. */
export function periodWording({ year, quarter }: { year: number; quarter?: number | null }): Wording {
  return quarter ? { zh: `${year}年第${quarter}季度`, en: `${year} Q${quarter}` } : { zh: `${year}年`, en: `${year}` };
}
