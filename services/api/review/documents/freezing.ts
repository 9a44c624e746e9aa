/** A review is frozen once something rests on it: a conclusion, an issued letter or a finished task. */
import { type Notice, Refusal } from "#contract/notices.ts";
import type { Context } from "#platform/http/binding.ts";
import { changingFindings } from "./events.ts";
import type { Document } from "./visibility.ts";

type Subject = Pick<Document, "id" | "institutionId">;

/** Call it before any change to a document's findings, particulars or kind, in a transaction that holds the document. */
export function refuseIfFrozen(context: Context, { id, institutionId }: Subject): Promise<void> {
  const { caller } = context;
  const reviewerId = caller.institutionId === institutionId ? undefined : caller.institutionId;
  return changingFindings.publish(context, { id, reviewerId });
}

export async function whyFrozen(context: Context, document: Subject): Promise<Notice | null> {
  try {
    await refuseIfFrozen(context, document);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.notice;
    throw error;
  }
}
