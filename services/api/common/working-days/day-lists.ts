/** Lists of days, as an administrator copies them from the State Council's notice. */
import { daysAfter, daysBetween, parseDay } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";

const LONGEST_HOLIDAY = 15;

/** Reads days and ranges such as 2026-10-01, 10月1日（周四）至7日 and 10-01 ~ 10-07. A fault is that of `field`. */
export function parseDays(typed: string, year: number, field: string): string[] {
  const items = typed
    .normalize("NFKC")
    .replace(/\([^()]*\)/g, "")
    .split(/[\n,;、。]/)
    .map((item) => item.trim())
    .filter(Boolean);
  const days = items.flatMap((text) => {
    const range = rangeOf(text, year);
    if (!range) throw Refusal.ofField(field, notice("holidays.unreadable", { text: text.slice(0, 40), year }));
    return range;
  });
  return [...new Set(days)].toSorted();
}

function rangeOf(text: string, year: number): string[] | undefined {
  const [first = "", last = first, ...more] = text.split(/[至到~—–]+/);
  const inYear = (day: string): string | undefined => parseDay(day) ?? parseDay(`${year}-${day}`);
  const from = inYear(first);
  const to = from && (inYear(last) ?? parseDay(`${from.slice(0, 8)}${last}`));
  // New Year's holiday can begin in the last days of the year before.
  if (!from || !to || more.length > 0 || from < `${year - 1}-12-24` || to > `${year}-12-31`) return undefined;
  const length = daysBetween(from, to) + 1;
  return length < 1 || length > LONGEST_HOLIDAY ? undefined : Array.from({ length }, (_, n) => daysAfter(from, n));
}

/** One line for each run of days. */
export function formatDays(days: readonly string[]): string {
  const firsts = days.filter((day) => !days.includes(daysAfter(day, -1)));
  const lasts = days.filter((day) => !days.includes(daysAfter(day, 1)));
  return firsts.map((first, index) => (first === lasts[index] ? first : `${first} ~ ${lasts[index]}`)).join("\n");
}
