import { eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { dayOf, daysAfter, weekdayOf } from "#contract/common/calendar.ts";
import type { Deadline, workingDayEndpoints } from "#contract/common/working-days/endpoints.ts";
import type { HolidayYear } from "#contract/common/working-days/values.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { isYearKnown, workingDaysAfter, yearOf } from "#engine/working-days.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { holidayYears } from "#schema/common/working-days.ts";
import { formatDays, parseDays } from "./day-lists.ts";

type Entry = z.output<typeof workingDayEndpoints.saveYear.input>;

/** The holidays that fall on the same date every year. A list without them is only part of a notice. */
const FIXED_HOLIDAYS = ["01-01", "05-01", "10-01"];

export function enteredHolidays(db: Database): Promise<HolidayYear[]> {
  return db.select().from(holidayYears);
}

export async function deadlineAfter(db: Database, from: string, workingDays: number): Promise<Deadline> {
  const entered = await enteredHolidays(db);
  const day = workingDaysAfter(from, workingDays, entered);
  const unknownYear = [daysAfter(from, 1), day].map(yearOf).find((year) => !isYearKnown(year, entered)) ?? null;
  return { day, unknownYear };
}

export async function listYears(db: Database): Promise<OutputOf<typeof workingDayEndpoints.listYears>> {
  const entered = await enteredHolidays(db);
  const thisYear = yearOf(dayOf(new Date()));
  return [...new Set([thisYear, thisYear + 1, ...entered.map(({ year }) => year)])].toSorted().map((year) => {
    const own = entered.find((each) => each.year === year);
    const source = own ? "entered" : isYearKnown(year, []) ? "library" : "missing";
    return { year, source, daysOff: formatDays(own?.daysOff ?? []), workdays: formatDays(own?.workdays ?? []) };
  });
}

export async function saveYear(context: Context, { year, ...typed }: Entry): Promise<void> {
  const daysOff = parseDays(typed.daysOff, year, "daysOff");
  const workdays = parseDays(typed.workdays, year, "workdays");
  const lacking = FIXED_HOLIDAYS.map((date) => `${year}-${date}`).find((day) => !daysOff.includes(day));
  if (lacking) throw Refusal.ofField("daysOff", notice("holidays.incomplete", { day: lacking }));
  const odd = workdays.find((day) => weekdayOf(day) < 5 || daysOff.includes(day));
  if (odd) throw Refusal.ofField("workdays", notice("holidays.notMakeUp", { day: odd }));
  await context.db
    .insert(holidayYears)
    .values({ year, daysOff, workdays })
    .onConflictDoUpdate({ target: holidayYears.year, set: { daysOff, workdays } });
  await audit(context, "administration", notice("audit.holidaysSaved", { year }));
}

export async function removeYear(context: Context, year: number): Promise<void> {
  await context.db.delete(holidayYears).where(eq(holidayYears.year, year));
  await audit(context, "administration", notice("audit.holidaysRemoved", { year }));
}

/** The years that should be known by today, and that the library lacks. A year's notice is out by the December before. */
export function yearsToEnter(today: string): number[] {
  return [...new Set([today, daysAfter(today, 31)].map(yearOf))].filter((year) => !isYearKnown(year, []));
}
