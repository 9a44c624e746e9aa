import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";
import { remindOfMissingYears } from "./holiday-reminders.ts";

export { listInstitutions } from "./institutions.ts";
export { found, institutionToManage, refuseIfOvertaken, userToManage } from "./scope.ts";

export const administrationArea: Area = {
  handlers,
  scheduledJobs: [{ name: "holiday reminders", run: remindOfMissingYears }],
};
