import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";

export { choicesOf, countedRegions, partsOfView } from "./places.ts";
export { monitoredBy, openingYear, placeOf } from "./view.ts";

export const monitoringDashboardArea: Area = { handlers };
