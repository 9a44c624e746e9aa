import { and, count, desc, eq, or, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { z } from "zod";
import { documentToSee, visibleTo } from "#api/review/documents/index.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import type { Submission, submissionEndpoints } from "#contract/review/submissions/endpoints.ts";
import { type Database, only } from "#platform/database/index.ts";
import { containsText, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { conclusions } from "#schema/review/conclusions.ts";
import { documents } from "#schema/review/documents.ts";
import { submissions } from "#schema/review/submissions.ts";

type ListQuery = z.output<typeof submissionEndpoints.list.input>;

const HISTORY: Paging = { pageNum: 1, pageSize: 200 };

/** A concluded submission goes by the title that was concluded on, however the drafter corrects it later. */
const TITLE = sql<string>`coalesce((
  select ${conclusions.review} -> 'document' ->> 'title' from ${conclusions}
  where ${and(eq(conclusions.documentId, submissions.documentId), eq(conclusions.institutionId, submissions.reviewerId))}
), ${documents.title})`;

export async function listSubmissions(db: Database, caller: Caller, query: ListQuery): Promise<Page<Submission>> {
  const { box, status, keyword } = query;
  const matching = and(
    visibleTo(caller),
    isParty(caller, box),
    status && eq(submissions.status, status),
    keyword ? containsText([TITLE, documents.title, documents.number], keyword) : undefined,
  );
  const counted = await db
    .select({ total: count() })
    .from(submissions)
    .innerJoin(documents, eq(documents.id, submissions.documentId))
    .where(matching);
  return { records: await select(db, caller, matching, query), ...only(counted) };
}

/** Newest first, since only the newest can still await an answer. */
export async function submissionsOf(db: Database, caller: Caller, documentId: string): Promise<Submission[]> {
  await documentToSee(db, caller, documentId);
  return select(db, caller, and(eq(submissions.documentId, documentId), isParty(caller)), HISTORY);
}

/** A submission is between two institutions. A third that sees the document does not see it. */
function isParty({ institutionId }: Caller, box?: ListQuery["box"]): SQL | undefined {
  const sides = {
    received: eq(submissions.reviewerId, institutionId),
    sent: eq(documents.institutionId, institutionId),
  };
  return box ? sides[box] : or(sides.received, sides.sent);
}

async function select(db: Database, caller: Caller, matching: SQL | undefined, paging: Paging): Promise<Submission[]> {
  const reviewer = alias(institutions, "reviewer");
  const ender = alias(users, "ender");
  const rows = await db
    .select({
      submission: submissions,
      title: TITLE,
      revision: documents.revision,
      from: institutions.name,
      to: reviewer.name,
      submittedBy: users.displayName,
      endedBy: ender.displayName,
    })
    .from(submissions)
    .innerJoin(documents, eq(documents.id, submissions.documentId))
    .innerJoin(institutions, eq(institutions.id, documents.institutionId))
    .innerJoin(reviewer, eq(reviewer.id, submissions.reviewerId))
    .innerJoin(users, eq(users.id, submissions.submittedById))
    .leftJoin(ender, eq(ender.id, submissions.endedById))
    .where(matching)
    .orderBy(
      sql`case when ${submissions.status} = 'awaiting' then ${submissions.submittedAt} end nulls last`,
      desc(submissions.submittedAt),
    )
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  return rows.map(({ submission, ...names }) => ({
    ...submission,
    ...names,
    submittedAt: submission.submittedAt.toISOString(),
    endedAt: submission.endedAt?.toISOString() ?? null,
    canAnswer:
      submission.status === "awaiting" &&
      submission.reviewerId === caller.institutionId &&
      submission.submittedById !== caller.userId &&
      holdsAny(caller.roles, SUPERVISORS),
  }));
}
