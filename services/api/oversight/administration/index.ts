import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";
import { holidayTodos, remindOfMissingYears } from "./holiday-reminders.ts";

export { listInstitutions } from "./institutions.ts";
export { found, institutionToManage, refuseIfOvertaken, userToManage } from "./scope.ts";

export const administrationArea: Area = {
  handlers,
  todos: [holidayTodos],
  scheduledJobs: [{ name: "holiday reminders", run: remindOfMissingYears }],
};
