import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";
import { seedRegions } from "./seed.ts";

export {
  hasLevelBeneath,
  pathOfChoice,
  type Region,
  type RegionChoice,
  resolveRegion,
  resolveRegionChoice,
} from "./lookup.ts";

export const regionsArea: Area = { handlers, start: ({ db }) => seedRegions(db) };
