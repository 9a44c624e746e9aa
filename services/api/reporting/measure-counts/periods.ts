import { dayOf } from "#contract/common/calendar.ts";
import { QUARTERS, type Quarter } from "#contract/common/periods.ts";

export type YearQuarter = { year: number; quarter: Quarter };

/** A quarter as one number, so that the next is one more. */
export function periodOf({ year, quarter }: YearQuarter): number {
  return year * 4 + quarter - 1;
}

export function quarterOfPeriod(period: number): YearQuarter {
  return { year: Math.floor(period / 4), quarter: QUARTERS[period % 4] ?? 1 };
}

/** In Asia/Shanghai. */
export function periodAt(moment: Date): number {
  const [year = 0, month = 1] = dayOf(moment).split("-").map(Number);
  return year * 4 + Math.floor((month - 1) / 3);
}

/** The `from` and `to` of a scope: a year, or one quarter of it. */
export function quartersOf(year: number, quarter?: Quarter | null): { from: YearQuarter; to: YearQuarter } {
  return { from: { year, quarter: quarter ?? 1 }, to: { year, quarter: quarter ?? 4 } };
}

/**
 * The year that a screen opens on: the latest that holds more than `share` of what the last year with anything held
 * before it. The bar is relative, so that it suits a county and a province alike. `years` are the latest first.
 */
export async function latestWithEnough(
  years: readonly number[],
  share: number,
  sizeOf: (year: number) => number | Promise<number>,
): Promise<number | undefined> {
  let latest: { year: number; size: number } | undefined;
  for (const year of years) {
    const size = await sizeOf(year);
    if (size === 0) continue;
    if (latest && latest.size > size * share) break;
    latest = { year, size };
  }
  return latest?.year;
}
