import { areaEvent } from "#platform/events.ts";
import type { Document } from "./visibility.ts";

/** An analysis or a reading by the model has ended, as reviewed, partial or failed. The document is as it now stands. */
export const reviewFinished = areaEvent<Document>();

/** A person has corrected a document's title, number, issuer, date or stage. */
export const documentCorrected = areaEvent<Pick<Document, "id">>();

/** Documents were added, moved or queued again, or their findings changed outside an analysis. */
export const documentsChanged = areaEvent<{ documentIds: readonly string[] }>();

/** A revised version was uploaded, and is not yet analysed. */
export const documentRevised = areaEvent<{ originalId: string; revisedId: string }>();

/**
 * Someone would change a document's findings, particulars or kind. An area may throw a `Refusal`, and must do nothing
 * else. `reviewerId` is their institution, if the document is another's.
 */
export const changingFindings = areaEvent<Pick<Document, "id"> & { reviewerId?: string }>();

/** Someone is about to have a document reviewed as another kind. An area may throw a `Refusal`. */
export const changingKind = areaEvent<Pick<Document, "id">>();

/** A document is about to be erased. An area that must keep it on record throws a `Refusal`. */
export const removingDocument = areaEvent<Pick<Document, "id">>();
