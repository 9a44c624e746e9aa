/** Each kind of work as rows of one shape, so that a count and the list behind it cannot differ. */

import { and, arrayOverlaps, type Column, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { inRegions } from "#api/reporting/measure-counts/index.ts";
import { IS_COUNTED, RAISED_BY } from "#api/review/documents/index.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import type { WorkQuery } from "#contract/reporting/work-statistics/endpoints.ts";
import { ANY_RULE, type WorkKind } from "#contract/reporting/work-statistics/values.ts";
import { isWithinDays } from "#platform/database/lists.ts";
import { files } from "#schema/common/files.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { workOrderEntries, workOrders } from "#schema/oversight/work-orders.ts";
import { measures } from "#schema/reporting/measure-counts.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { issuedLetters } from "#schema/review/letters.ts";
import { submissions } from "#schema/review/submissions.ts";
import type { Scope } from "./scope.ts";

type Source = {
  from: SQL;
  where?: SQL;
  id: Column;
  /** The document or work order that the work was on. */
  subject: Column;
  /** Where the work was done, even if its user has moved since. */
  institution: Column;
  user: Column | SQL;
  at: Column;
  /** When the wait for it began. */
  since?: Column | SQL;
  isRejected?: SQL;
  rule?: SQL;
};

const READ = ["reviewed", "partial"] as const;

const earlier = { documents: alias(documents, "version"), findings: alias(findings, "carried") };

/** A revision inherits decisions, with their moments. Each counts once, in the version in which it was made. */
const isInherited = sql`exists (
  select from ${documents} version left join ${findings} carried on ${eq(earlier.findings.documentId, earlier.documents.id)}
  where ${eq(earlier.documents.seriesId, documents.seriesId)} and ${earlier.documents.revision} < ${documents.revision}
    and (${eq(earlier.documents.origin, "sample")}
      or ${eq(earlier.findings.decidedAt, findings.decidedAt)} and ${eq(earlier.findings.decidedById, findings.decidedById)}))`;

const entries = {
  from: sql`${workOrderEntries} join ${workOrders} on ${eq(workOrders.id, workOrderEntries.orderId)}`,
  id: workOrderEntries.id,
  subject: workOrders.id,
  user: workOrderEntries.authorId,
  at: workOrderEntries.at,
};

// A handover changes a document's owner, so the credit goes by who uploaded its file.
const SOURCES: Record<WorkKind, Source> = {
  measures: {
    from: sql`${measures} left join ${documents} on ${eq(documents.id, measures.id)}
      left join ${files} on ${eq(files.id, documents.fileId)}`,
    where: inArray(measures.state, READ),
    id: measures.id,
    subject: measures.documentId,
    institution: measures.institutionId,
    user: sql`case when ${eq(documents.institutionId, measures.institutionId)} then ${files.uploaderId} end`,
    at: measures.receivedAt,
  },
  checks: {
    from: sql`${taskItems} join ${documents} on ${eq(documents.id, taskItems.documentId)}
      left join ${files} on ${eq(files.id, documents.fileId)}`,
    where: and(inArray(documents.status, READ), ne(documents.origin, "sample")),
    id: documents.id,
    subject: documents.id,
    institution: documents.institutionId,
    user: files.uploaderId,
    at: documents.createdAt,
  },
  decisions: {
    from: sql`${findings} join ${documents} on ${eq(documents.id, findings.documentId)}`,
    where: and(
      ne(findings.decision, "suspected"),
      IS_COUNTED,
      ne(documents.origin, "sample"),
      sql`(${documents.revision} = 1 or not ${isInherited})`,
    ),
    id: findings.id,
    subject: documents.id,
    institution: findings.decidedInId,
    user: findings.decidedById,
    at: findings.decidedAt,
    since: documents.createdAt,
    isRejected: eq(findings.decision, "rejected"),
    rule: RAISED_BY,
  },
  submissions: {
    from: sql`${submissions}`,
    where: inArray(submissions.status, ["returned", "concluded"]),
    id: submissions.id,
    subject: submissions.documentId,
    institution: submissions.reviewerId,
    user: submissions.endedById,
    at: submissions.endedAt,
    since: submissions.submittedAt,
  },
  letters: {
    from: sql`${issuedLetters}`,
    id: issuedLetters.id,
    subject: issuedLetters.documentId,
    institution: issuedLetters.institutionId,
    user: issuedLetters.issuedById,
    at: issuedLetters.issuedAt,
  },
  orders: { ...entries, where: eq(workOrderEntries.kind, "issued"), institution: workOrders.issuerId },
  answers: {
    ...entries,
    where: eq(workOrderEntries.kind, "answered"),
    institution: workOrders.unitId,
    since: sql`(select max(asked.at) from ${workOrderEntries} asked
      where asked.order_id = ${workOrders.id} and asked.kind in ('issued', 'sent-back') and asked.at <= ${workOrderEntries.at})`,
  },
};

/**
 * A table called `work`, for a `from`: id, subject_id, institution_id, lineage, user_id, department_id, at, days,
 * is_rejected and rule. The joins for the columns that a query leaves unused cost nothing.
 */
export function workIn({ institution, days, regions }: Scope, kind: WorkKind): SQL {
  const source = SOURCES[kind];
  const turnaround = source.since ? sql`date_part('epoch', ${source.at} - ${source.since}) / 86400` : sql`null::float8`;
  const where = and(
    source.where,
    isWithinDays(source.at, days),
    inRegions(institutions.regionCode, regions),
    sql`${institutions.lineage} @> array[${institution.id}::uuid]`,
  );
  return sql`(
    select ${source.id} as id, ${source.subject} as subject_id, ${source.institution} as institution_id,
      ${institutions.lineage} as lineage, ${source.user} as user_id,
      case when ${eq(users.institutionId, source.institution)} then ${users.departmentId} end as department_id,
      ${source.at} as at, ${turnaround} as days,
      ${source.isRejected ?? sql`false`} as is_rejected, ${source.rule ?? sql`null::text`} as rule
    from ${source.from}
      join ${institutions} on ${eq(institutions.id, source.institution)}
      left join ${users} on ${users.id} = ${source.user}
    where ${where}
  ) work`;
}

/** The conditions on `work` that pick among decisions. */
export function isDecision({
  rule,
  decision,
  deciders,
}: Pick<WorkQuery, "rule" | "decision" | "deciders">): SQL | undefined {
  return and(
    rule ? (rule === ANY_RULE ? sql`work.rule <> 'reviewer'` : sql`work.rule = ${rule}`) : undefined,
    decision && (decision === "rejected" ? sql`work.is_rejected` : sql`not work.is_rejected`),
    deciders &&
      sql`work.user_id in (select ${users.id} from ${users} where ${arrayOverlaps(users.roles, [...SUPERVISORS])})`,
  );
}
