import { areaEvent } from "#platform/events.ts";

/** What a task says of these documents has changed: a person corrected the unit or the industry, or the task is gone. */
export const itemsChanged = areaEvent<{ documentIds: readonly string[] }>();

/** A task with these documents is about to be removed. An area that must keep it on record throws a `Refusal`. */
export const removingTask = areaEvent<{ id: string; documentIds: readonly string[] }>();

/** The same for one item of a task. */
export const removingItem = areaEvent<{ id: string }>();
