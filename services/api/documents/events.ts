import { areaEvent } from "#platform/events.ts";
import type { Document } from "./visibility.ts";

/** An analysis has ended, as reviewed, partial or failed. The document is as it now stands. */
export const reviewFinished = areaEvent<Document>();

/** A person has corrected a document's title, number, issuer, date or stage. */
export const documentCorrected = areaEvent<Pick<Document, "id">>();
