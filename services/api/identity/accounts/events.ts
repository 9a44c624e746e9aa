import { areaEvent } from "#platform/events.ts";

export type Handover = { fromUserId: string; toUserId: string; institutionId: string };

/** A leaver's work goes to a colleague in the same institution. Each area that holds work moves its own. */
export const workHandedOver = areaEvent<Handover>();

export type Joining = { userId: string; fromInstitutionId: string; toInstitutionId: string };

/** A trial user accepted an invitation. Each area moves what their personal institution holds into the new one. */
export const userJoined = areaEvent<Joining>();

/** An institution was given another region or government level, or was removed. */
export const institutionChanged = areaEvent<{ id: string }>();
