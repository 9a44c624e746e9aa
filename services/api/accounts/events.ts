import { areaEvent } from "#platform/events.ts";

export type Handover = { fromUserId: string; toUserId: string; institutionId: string };

/** A leaver's work goes to a colleague in the same institution. Each area that holds work moves its own. */
export const workHandedOver = areaEvent<Handover>();
