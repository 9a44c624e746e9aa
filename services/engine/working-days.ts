/** Working days by the State Council's yearly notice. Deadlines and the checks of a tender all count by this. */
import library from "chinese-days";
import { daysAfter, weekdayOf } from "#contract/common/calendar.ts";
import type { HolidayYear } from "#contract/common/working-days/values.ts";

/** `entered` are the years that an administrator entered, which go before the library's. */
export function isWorkingDay(day: string, entered: readonly HolidayYear[]): boolean {
  if (entered.some(({ workdays }) => workdays.includes(day))) return true;
  if (entered.some(({ daysOff }) => daysOff.includes(day))) return false;
  return entered.some(({ year }) => year === yearOf(day)) ? weekdayOf(day) < 5 : library.isWorkday(noonOf(day));
}

/** In a year that is not known, Monday to Friday count as working days. */
export function isYearKnown(year: number, entered: readonly HolidayYear[]): boolean {
  // In a year that the library lacks, it takes National Day for an ordinary one.
  return (
    entered.some((each) => each.year === year) || /国庆|中秋/.test(library.getDayDetail(noonOf(`${year}-10-01`)).name)
  );
}

/** The first day is left out, as the law counts a period. */
export function workingDaysAfter(day: string, count: number, entered: readonly HolidayYear[]): string {
  if (count === 0) return day;
  const next = daysAfter(day, 1);
  return workingDaysAfter(next, isWorkingDay(next, entered) ? count - 1 : count, entered);
}

export function yearOf(day: string): number {
  return Number(day.slice(0, 4));
}

/** The library reads a moment in this machine's zone, in which midnight UTC may be the day before. */
function noonOf(day: string): string {
  return `${day}T12:00:00`;
}
