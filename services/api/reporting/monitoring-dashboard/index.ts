import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";

export { choicesOf } from "./places.ts";
export { openingYear, placeOf } from "./view.ts";

export const monitoringDashboardArea: Area = { handlers };
