import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";

export const auditViewerArea: Area = { handlers };
