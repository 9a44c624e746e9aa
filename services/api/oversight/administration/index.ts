import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";

export { listInstitutions } from "./institutions.ts";
export { found, institutionToManage, refuseIfOvertaken, userToManage } from "./scope.ts";

export const administrationArea: Area = { handlers };
