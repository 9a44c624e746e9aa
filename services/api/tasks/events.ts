import { areaEvent } from "#platform/events.ts";

/** What a task says of these documents has changed: a person corrected the unit or the industry, or the task is gone. */
export const itemsChanged = areaEvent<{ documentIds: readonly string[] }>();
