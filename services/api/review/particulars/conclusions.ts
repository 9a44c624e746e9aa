/** A conclusion keeps the review that it rested on. An institution reaches one on a version, by answer or by letter. */
import { and, asc, eq, isNull } from "drizzle-orm";
import { type Document, hasResult } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { Opinion } from "#contract/review/letters/sign-off.ts";
import type { Voiding } from "#contract/review/papers/values.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import type { Conclusion } from "#contract/review/particulars/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import { areaEvent } from "#platform/events.ts";
import type { Context } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import { conclusions } from "#schema/review/conclusions.ts";
import { objectionTo, reviewOf } from "./review.ts";

export type Concluded = typeof conclusions.$inferSelect;

/** `wasChangedSince` is for a conclusion of release 0.1, whose review could be changed before it was kept. */
export const conclusionKept = areaEvent<{ concluded: Concluded; document: Document; wasChangedSince: boolean }>();

/** One person is reaching an institution's conclusion with no sign-off. A listener that throws a `Refusal` stops it. */
export const concludingAlone = areaEvent<{ institutionId: string }>();

/** What the caller's institution goes by: the review that its conclusion kept, or else the one that stands. */
export type Position = { review: Review; objectionTo(conclusion: Conclusion): Notice | undefined };

export async function positionOf(db: Database, caller: Caller, document: Document): Promise<Position> {
  const own = await findOwn(db, caller, document);
  if (own) {
    const otherwise = notice("submission.concludedOtherwise");
    return { review: own.review, objectionTo: (conclusion) => (conclusion === own.conclusion ? undefined : otherwise) };
  }
  const review = await reviewOf(db, document);
  return {
    review,
    objectionTo: (conclusion) =>
      hasResult(document) ? objectionTo(conclusion, review) : notice("document.unreviewed"),
  };
}

/**
 * Call it in a transaction that holds the document, with the review of a position that had no objection. `opinions`
 * are those of the people who signed it off.
 */
export async function reachConclusion(
  context: Context,
  document: Document,
  review: Review,
  conclusion: Conclusion,
  opinions: readonly Opinion[] = [],
): Promise<void> {
  const { db, caller } = context;
  if (await findOwn(db, caller, document)) return;
  if (opinions.length === 0) await concludingAlone.publish(context, caller);
  const reached = { institutionId: caller.institutionId, reachedById: caller.userId, reachedAt: new Date() };
  await keepConclusion(context, document, { ...reached, conclusion, review, opinions: [...opinions] }, false);
}

/** The conclusion stays on record, marked, and the institution's review is open again. */
export async function withdrawConclusion({ db, caller }: Context, documentId: string, voided: Voiding): Promise<void> {
  const own = and(eq(conclusions.documentId, documentId), eq(conclusions.institutionId, caller.institutionId));
  await db
    .update(conclusions)
    .set({ voided })
    .where(and(own, isNull(conclusions.voided)));
}

export async function keepConclusion(
  platform: Platform,
  document: Document,
  reached: Omit<typeof conclusions.$inferInsert, "id" | "documentId">,
  wasChangedSince: boolean,
): Promise<void> {
  const kept = await platform.db
    .insert(conclusions)
    .values({ ...reached, documentId: document.id })
    .returning();
  await conclusionKept.publish(platform, { concluded: only(kept), document, wasChangedSince });
}

/** Oldest first. A conclusion is for the institution that reached it, and the one whose document it is about. */
export function listConclusions(db: Database, { institutionId }: Caller, document: Document): Promise<Concluded[]> {
  const isOwn = institutionId === document.institutionId ? undefined : eq(conclusions.institutionId, institutionId);
  return db
    .select()
    .from(conclusions)
    .where(and(eq(conclusions.documentId, document.id), isOwn))
    .orderBy(asc(conclusions.reachedAt));
}

async function findOwn(db: Database, caller: Caller, document: Document): Promise<Concluded | undefined> {
  const all = await listConclusions(db, caller, document);
  return all.find(({ institutionId, voided }) => institutionId === caller.institutionId && !voided);
}
