/** A conclusion keeps the review that it rested on. An institution reaches one on a version, by answer or by letter. */
import { and, asc, eq } from "drizzle-orm";
import { type Document, hasResult } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { type Notice, notice } from "#contract/notices.ts";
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

/** Call it in a transaction that holds the document, with the review of a position that had no objection. */
export async function reachConclusion(
  context: Context,
  document: Document,
  review: Review,
  conclusion: Conclusion,
): Promise<void> {
  const { db, caller } = context;
  if (await findOwn(db, caller, document)) return;
  const reached = { institutionId: caller.institutionId, reachedById: caller.userId, reachedAt: new Date() };
  await keepConclusion(context, document, { ...reached, conclusion, review }, false);
}

export async function keepConclusion(
  platform: Platform,
  document: Document,
  reached: Omit<Concluded, "id" | "documentId">,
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
  return (await listConclusions(db, caller, document)).find((each) => each.institutionId === caller.institutionId);
}
