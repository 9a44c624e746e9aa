import type { HolidayYear } from "#contract/common/working-days/values.ts";
import { isWorkingDay, isYearKnown, yearOf } from "../working-days.ts";

/** The count is exact in a year whose holidays have been published, and otherwise lies within these bounds. */
export type WorkingDays = { least: number; most: number };

const DAY = 86_400_000;
/** The stretches of any year in which a holiday or a make-up working day can fall. */
const SEASONS = [
  ["01-01", "03-02"],
  ["03-28", "04-12"],
  ["04-20", "06-30"],
  ["09-01", "10-15"],
  ["12-26", "12-31"],
] as const;
/** No holiday has taken more weekdays than this. */
const LONGEST_HOLIDAY = 7;
/** A longer period passes every limit, so counting stops here. */
const LONGEST_COUNT = 120;

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

/** The working days from one day to another. The law leaves out the first day; some offices count it. */
export function workingDays(
  from: string,
  to: string,
  first: "counted" | "left out",
  holidays: readonly HolidayYear[],
): WorkingDays {
  let [working, mayRest, mayWork] = [0, 0, 0];
  const last = Math.min(daysBetween(from, to), LONGEST_COUNT);
  for (let offset = first === "counted" ? 0 : 1; offset <= last; offset++) {
    const moment = new Date(Date.parse(from) + offset * DAY);
    const day = moment.toISOString().slice(0, 10);
    const isWorking = isWorkingDay(day, holidays);
    working += Number(isWorking);
    const isOpen =
      !isYearKnown(yearOf(day), holidays) &&
      SEASONS.some(([start, end]) => start <= day.slice(5) && day.slice(5) <= end);
    if (isOpen && isWorking) mayRest++;
    else if (isOpen) mayWork++;
  }
  return { least: working - Math.min(mayRest, LONGEST_HOLIDAY), most: working + mayWork };
}
