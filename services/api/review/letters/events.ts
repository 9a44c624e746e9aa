import type { Conclusion } from "#contract/review/particulars/values.ts";
import { areaEvent } from "#platform/events.ts";
import type { Context } from "#platform/http/binding.ts";

/** The caller's institution is issuing its letter on a document. A listener that throws a `Refusal` stops it. */
export const letterIssued = areaEvent<{ by: Context; documentId: string; number: string; conclusion: Conclusion }>();
