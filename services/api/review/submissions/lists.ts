import { and, count, desc, eq, gte, isNull, lte, or, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { z } from "zod";
import { type Document, documentToSee, visibleTo } from "#api/review/documents/index.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import type { Submission, submissionEndpoints } from "#contract/review/submissions/endpoints.ts";
import { type Database, only } from "#platform/database/index.ts";
import { containsText, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { conclusions } from "#schema/review/conclusions.ts";
import { documents } from "#schema/review/documents.ts";
import { caseFiles, submissions } from "#schema/review/submissions.ts";
import { DEADLINE, IS_CURRENT, STATE } from "./state.ts";

type ListQuery = z.output<typeof submissionEndpoints.list.input>;

export type Listed = Submission & Omit<typeof submissions.$inferSelect, "submittedAt" | "endedAt">;

const OLDEST_FIRST = [sql`${submissions.submittedAt}`];

/** Open cases come before the rest, and those that await review before all. */
const SOONEST_FIRST = [
  sql`case ${STATE} when 'awaiting' then 0 when 'returned' then 1 when 'revising' then 1 else 2 end`,
  sql`${DEADLINE} nulls last`,
  sql`case when ${submissions.status} = 'awaiting' then ${submissions.submittedAt} end`,
  desc(submissions.submittedAt),
];

/** A concluded submission goes by the title that was concluded on, however the drafter corrects it later. */
const TITLE = sql<string>`coalesce((
  select ${conclusions.review} -> 'document' ->> 'title' from ${conclusions}
  where ${and(eq(conclusions.documentId, submissions.documentId), eq(conclusions.institutionId, submissions.reviewerId))}
    and ${conclusions.voided} is null
), ${documents.title})`;

export async function listSubmissions(db: Database, caller: Caller, query: ListQuery): Promise<Page<Listed>> {
  const { box, status, state, keyword, from, to, byCase } = query;
  const matching = and(
    visibleTo(caller),
    isParty(caller, box),
    status && eq(submissions.status, status),
    state && eq(STATE, state),
    byCase ? IS_CURRENT : undefined,
    from ? gte(caseFiles.openedOn, from) : undefined,
    to ? lte(caseFiles.openedOn, to) : undefined,
    keyword
      ? containsText(
          [TITLE, documents.title, documents.number, caseFiles.receiptNumber, caseFiles.paperDrafter],
          keyword,
        )
      : undefined,
  );
  const counted = await db
    .select({ total: count() })
    .from(submissions)
    .innerJoin(documents, eq(documents.id, submissions.documentId))
    .innerJoin(caseFiles, eq(caseFiles.id, submissions.caseId))
    .where(matching);
  return { records: await select(db, caller, matching, SOONEST_FIRST, query), ...only(counted) };
}

/** Newest first, since only the newest can still await an answer. */
export async function submissionsOf(db: Database, caller: Caller, documentId: string): Promise<Submission[]> {
  await documentToSee(db, caller, documentId);
  return (await findSubmissions(db, caller, eq(submissions.documentId, documentId))).toReversed();
}

/** Those of every version, oldest first. */
export function submissionsOfText(db: Database, caller: Caller, { seriesId }: Document): Promise<Listed[]> {
  return findSubmissions(db, caller, eq(documents.seriesId, seriesId));
}

/** Those that the caller may see, oldest first. */
export function findSubmissions(db: Database, caller: Caller, matching: SQL | undefined): Promise<Listed[]> {
  return select(db, caller, and(matching, visibleTo(caller), isParty(caller)), OLDEST_FIRST);
}

/** A submission is between two institutions. A third that sees the document does not see it. */
function isParty({ institutionId }: Caller, box?: ListQuery["box"]): SQL | undefined {
  const sides = {
    received: eq(submissions.reviewerId, institutionId),
    sent: and(eq(documents.institutionId, institutionId), isNull(submissions.receivedOn)),
  };
  return box ? sides[box] : or(sides.received, sides.sent);
}

async function select(
  db: Database,
  caller: Caller,
  matching: SQL | undefined,
  order: SQL[],
  paging?: Paging,
): Promise<Listed[]> {
  const reviewer = alias(institutions, "reviewer");
  const ender = alias(users, "ender");
  const handler = alias(users, "handler");
  const query = db
    .select({
      submission: submissions,
      title: TITLE,
      revision: documents.revision,
      from: sql<string>`coalesce(${caseFiles.paperDrafter}, ${institutions.name})`,
      to: reviewer.name,
      submittedBy: users.displayName,
      endedBy: ender.displayName,
      receiptNumber: caseFiles.receiptNumber,
      openedOn: caseFiles.openedOn,
      handlerId: caseFiles.handlerId,
      handler: handler.displayName,
      state: STATE,
      deadline: DEADLINE,
    })
    .from(submissions)
    .innerJoin(documents, eq(documents.id, submissions.documentId))
    .innerJoin(institutions, eq(institutions.id, documents.institutionId))
    .innerJoin(reviewer, eq(reviewer.id, submissions.reviewerId))
    .innerJoin(users, eq(users.id, submissions.submittedById))
    .innerJoin(caseFiles, eq(caseFiles.id, submissions.caseId))
    .leftJoin(handler, eq(handler.id, caseFiles.handlerId))
    .leftJoin(ender, eq(ender.id, submissions.endedById))
    .where(matching)
    .orderBy(...order);
  const rows = await (paging ? query.limit(paging.pageSize).offset(rowsToSkip(paging)) : query);
  return rows.map(({ submission, ...names }) => ({
    ...submission,
    ...names,
    submittedAt: submission.submittedAt.toISOString(),
    endedAt: submission.endedAt?.toISOString() ?? null,
    isOnPaper: submission.receivedOn !== null,
    canAnswer:
      submission.status === "awaiting" &&
      submission.reviewerId === caller.institutionId &&
      (submission.submittedById !== caller.userId || submission.receivedOn !== null) &&
      holdsAny(caller.roles, SUPERVISORS),
  }));
}
