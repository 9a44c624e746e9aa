import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle } from "#platform/http/binding.ts";
import { deadlineAfter, listYears, removeYear, saveYear } from "./years.ts";

export { deadlineAfter, enteredHolidays, yearsToEnter } from "./years.ts";

export const workingDaysArea: Area = {
  handlers: [
    handle(api.workingDays.fromToday, ({ count }, { db }) => deadlineAfter(db, dayOf(new Date()), count)),
    handle(api.workingDays.listYears, (_, { db }) => listYears(db)),
    handle(api.workingDays.saveYear, (entry, context) => saveYear(context, entry)),
    handle(api.workingDays.removeYear, ({ year }, context) => removeYear(context, year)),
  ],
};
