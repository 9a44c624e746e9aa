import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";

export { changesOf, indexOfRegion, rankOf, trendOf } from "./ranking.ts";
export { pathOfText, pathTo, periodAsked } from "./scope.ts";
export { currentWeights } from "./weights.ts";

export const fairnessIndexArea: Area = { handlers };
