/** A finding's history, which is only added to, and who may add the next decision to it. */
import { and, asc, eq, isNotNull, isNull, ne, or } from "drizzle-orm";
import { getInstitution, getUser } from "#api/identity/accounts/index.ts";
import { DECISIONS, type Decision } from "#contract/common/findings.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { HistoryEntry } from "#contract/review/documents/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import { findingHistory, findings } from "#schema/review/documents.ts";
import { submissions } from "#schema/review/submissions.ts";
import type { Document } from "./visibility.ts";

export type Entry = typeof findingHistory.$inferSelect;
export type NewEntry = Omit<Entry, "id" | "findingId" | "position" | "exemptionId"> &
  Partial<Pick<Entry, "exemptionId">>;
type Actor = Omit<NewEntry, "act" | "reason">;

/** Each finding's entries, oldest first. A finding that has none is not in the map. */
export async function historiesOf(db: Database, findingIds: readonly string[]): Promise<Map<string, Entry[]>> {
  const entries = await db
    .select()
    .from(findingHistory)
    .where(isAnyOf(findingHistory.findingId, findingIds))
    .orderBy(asc(findingHistory.position));
  const histories = new Map<string, Entry[]>();
  for (const entry of entries) histories.set(entry.findingId, [...(histories.get(entry.findingId) ?? []), entry]);
  return histories;
}

export function decisionsIn<Each extends Pick<HistoryEntry, "act">>(
  history: readonly Each[],
): (Each & { act: Decision })[] {
  return history.filter((entry): entry is Each & { act: Decision } => DECISIONS.some((act) => act === entry.act));
}

/** The decision that stands, if a reviewing institution made it. */
export function reviewersDecisionIn(history: readonly Entry[]): Entry | undefined {
  const latest = decisionsIn(history).at(-1);
  return latest?.isReviewers && latest.act !== "suspected" ? latest : undefined;
}

/** The only way in which a decision changes. Call it in a transaction that holds the document. */
export async function addToHistory(db: Database, findingId: string, entries: readonly NewEntry[]): Promise<void> {
  if (entries.length === 0) return;
  const earlier = await db.$count(findingHistory, eq(findingHistory.findingId, findingId));
  await db
    .insert(findingHistory)
    .values(entries.map((entry, index) => ({ ...entry, findingId, position: earlier + index + 1 })));
  const latest = decisionsIn(entries).at(-1);
  if (!latest) return;
  const standing = latest.act === "suspected" ? undefined : latest;
  await db
    .update(findings)
    .set({
      decision: latest.act,
      rejection: latest.act === "rejected" ? latest.reason : null,
      decidedById: standing?.userId ?? null,
      decidedInId: standing?.institutionId ?? null,
      decidedAt: standing?.at ?? null,
    })
    .where(eq(findings.id, findingId));
}

export async function actorOf(db: Database, caller: Caller, document: Document): Promise<Actor> {
  const { userId, institutionId } = caller;
  return {
    userId,
    userName: (await getUser(db, userId)).displayName,
    institutionId,
    institutionName: (await getInstitution(db, institutionId)).name,
    isReviewers: await isReviewing(db, caller, document),
    fromRevision: null,
    at: new Date(),
  };
}

/** Whoever is let in from outside reviews. So do an office's own reviewers, while another's draft awaits them. */
export async function isReviewing(db: Database, caller: Caller, document: Document): Promise<boolean> {
  if (caller.institutionId !== document.institutionId) return true;
  if (!holdsAny(caller.roles, SUPERVISORS)) return false;
  const awaiting = and(
    eq(submissions.documentId, document.id),
    eq(submissions.reviewerId, caller.institutionId),
    eq(submissions.status, "awaiting"),
    or(
      isNotNull(submissions.receivedOn),
      caller.userId === document.ownerId ? undefined : ne(submissions.submittedById, caller.userId),
    ),
  );
  return (await db.$count(submissions, awaiting)) > 0;
}

/** The decision that this person may not change. An office's review of itself does not bind a reviewer from outside. */
export function lockIn(
  history: readonly Entry[],
  person: Pick<Actor, "institutionId" | "isReviewers">,
  document: Document,
): Entry | undefined {
  const held = reviewersDecisionIn(history);
  const isTheirs =
    held && person.isReviewers && [person.institutionId, document.institutionId].includes(held.institutionId);
  return isTheirs ? undefined : held;
}

/** Whether a reviewing institution decided anything on this very version: any, or the one given. */
export async function wasDecidedByReviewers(
  db: Database,
  documentId: string,
  institutionId?: string,
): Promise<boolean> {
  const made = await db
    .select({ id: findingHistory.id })
    .from(findingHistory)
    .innerJoin(findings, eq(findings.id, findingHistory.findingId))
    .where(
      and(
        eq(findings.documentId, documentId),
        eq(findingHistory.isReviewers, true),
        isNull(findingHistory.fromRevision),
        institutionId ? eq(findingHistory.institutionId, institutionId) : undefined,
      ),
    )
    .limit(1);
  return made.length > 0;
}

export async function keepReviewersDecisions(db: Database, documentId: string): Promise<void> {
  if (await wasDecidedByReviewers(db, documentId)) throw new Refusal(notice("document.keepsDecisions"));
}
