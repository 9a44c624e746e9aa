import type { Document } from "#api/review/documents/index.ts";
import type { Opinion } from "#contract/review/letters/sign-off.ts";
import type { LetterText } from "#contract/review/letters/values.ts";
import type { Conclusion } from "#contract/review/particulars/values.ts";
import { areaEvent } from "#platform/events.ts";
import type { Context } from "#platform/http/binding.ts";

/** `round` is the opinions that the letter goes out on, its handler's first. */
export type Issuing = {
  by: Context;
  documentId: string;
  number: string;
  conclusion: Conclusion;
  text: LetterText;
  round: readonly Opinion[];
};

/** The caller's institution is issuing its letter on a document. A listener that throws a `Refusal` stops it. */
export const letterIssued = areaEvent<Issuing>();

/** The caller's institution is voiding its letter, and the conclusion with it. A `Refusal` stops that too. */
export const conclusionWithdrawn = areaEvent<{ by: Context; document: Document; reason: string }>();
