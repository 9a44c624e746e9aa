import { dayOf, startOfDay } from "#contract/common/calendar.ts";
import type { Chance } from "./chance.ts";

/** Some time in office hours, so many days after (or before) another moment. It may lie in the future. */
export function daysLater(chance: Chance, from: Date, days: number): Date {
  const minute = chance.between(9 * 60, 17 * 60);
  return new Date(startOfDay(dayOf(from), days).getTime() + minute * 60_000);
}

export function hasCome(moment: Date): boolean {
  return moment.getTime() < Date.now();
}
