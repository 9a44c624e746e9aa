import type { Document } from "#api/review/documents/index.ts";
import { areaEvent } from "#platform/events.ts";
import type { Context } from "#platform/http/binding.ts";

/** `id` is the new submission's, and `submittedIds` are the versions that were submitted before it. */
export type Resubmission = { by: Context; id: string; document: Document; submittedIds: readonly string[] };

/** A text was submitted again, with no file that says what was taken up. */
export const resubmitted = areaEvent<Resubmission>();
