/** A finding's history, which is only added to, and who may add the next decision to it. */
import { and, asc, eq, isNotNull, isNull, max, ne, or, sql } from "drizzle-orm";
import { getInstitution, getUser } from "#api/identity/accounts/index.ts";
import { DECISIONS, type Decision } from "#contract/common/findings.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { HistoryEntry } from "#contract/review/documents/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { batchesOf, isAnyOf } from "#platform/database/lists.ts";
import { findingHistory, findings } from "#schema/review/documents.ts";
import { submissions } from "#schema/review/submissions.ts";
import type { Document } from "./visibility.ts";

export type Entry = typeof findingHistory.$inferSelect;
export type NewEntry = Omit<Entry, "id" | "findingId" | "position" | "exemptionId" | "correction"> &
  Partial<Pick<Entry, "exemptionId" | "correction">>;
export type Actor = Omit<NewEntry, "act" | "reason">;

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

/** The entries that changed the finding. Their number is its version. */
export function changesIn(history: readonly Entry[]): (Entry & { act: Decision | "corrected" })[] {
  const acts = [...DECISIONS, "corrected"];
  return history.filter((entry): entry is Entry & { act: Decision | "corrected" } => acts.includes(entry.act));
}

/** The decision that stands, if a reviewing institution made it. */
export function reviewersDecisionIn(history: readonly Entry[]): Entry | undefined {
  const latest = decisionsIn(history).at(-1);
  return latest?.isReviewers && latest.act !== "suspected" ? latest : undefined;
}

export function addToHistory(db: Database, findingId: string, entries: readonly NewEntry[]): Promise<void> {
  return addToHistories(db, [findingId], entries);
}

const AS_RAISED = sql`coalesce(${findings.raisedAs}, jsonb_build_object('standard', ${findings.standard},
  'risk', ${findings.risk}, 'reason', ${findings.reason}, 'suggestion', ${findings.suggestion}))`;

/**
 * Gives each of the findings these entries. It is the only way in which a decision or a finding's wording changes.
 * Call it in a transaction that holds the document.
 */
export async function addToHistories(
  db: Database,
  findingIds: readonly string[],
  entries: readonly NewEntry[],
): Promise<void> {
  if (findingIds.length === 0 || entries.length === 0) return;
  const lengths = await db
    .select({ id: findingHistory.findingId, length: max(findingHistory.position) })
    .from(findingHistory)
    .where(isAnyOf(findingHistory.findingId, findingIds))
    .groupBy(findingHistory.findingId);
  const earlier = new Map(lengths.map(({ id, length }) => [id, length]));
  const rows = findingIds.flatMap((findingId) =>
    entries.map((entry, index) => ({ ...entry, findingId, position: (earlier.get(findingId) ?? 0) + index + 1 })),
  );
  for (const batch of batchesOf(rows)) await db.insert(findingHistory).values(batch);

  const theFindings = isAnyOf(findings.id, findingIds);
  for (const { correction } of entries)
    if (correction)
      await db
        .update(findings)
        .set({ ...correction.after, raisedAs: AS_RAISED })
        .where(theFindings);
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
    .where(theFindings);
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

/** Why this person may not correct a finding: a decision that binds them, or a correction by their reviewers. */
export function correctionLockIn(
  history: readonly Entry[],
  person: Pick<Actor, "institutionId" | "isReviewers">,
  document: Document,
): Entry | undefined {
  const reviewers = history.findLast(({ act, isReviewers }) => act === "corrected" && isReviewers);
  return lockIn(history, person, document) ?? (person.isReviewers ? undefined : reviewers);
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
