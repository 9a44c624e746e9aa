import { areaEvent } from "#platform/events.ts";

/** An order was issued, answered or closed. */
export const orderChanged = areaEvent<{ id: string }>();
