import { areaEvent } from "#platform/events.ts";
import type { Document } from "./visibility.ts";

/** An analysis has ended, as reviewed, partial or failed. The document is as it now stands. */
export const reviewFinished = areaEvent<Document>();
