import type { Area } from "#platform/area.ts";
import { editingHandlers } from "./editing.ts";
import { readingHandlers } from "./published.ts";

export const newsArea: Area = { handlers: [...readingHandlers, ...editingHandlers] };
