/** What was last decided on the same clause in another document. */
import { and, ne, sql } from "drizzle-orm";
import type { Caller } from "#contract/common/people.ts";
import type { Precedent } from "#contract/review/documents/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { CLAUSE_ID, documents, findingHistory, findings } from "#schema/review/documents.ts";
import { type Document, visibleTo } from "./visibility.ts";

/** A template's clause may have been decided thousands of times, in documents that the caller cannot see. */
const LATEST_DECISIONS_SEARCHED = 200;

/**
 * By the id of each of these findings. The decision was made in the caller's institution or one above it, on a
 * document that the caller may see. Other versions of this text are left out, since their decisions are carried.
 */
export async function precedentsIn(
  db: Database,
  caller: Caller,
  { seriesId, origin }: Document,
  findingIds: readonly string[],
): Promise<Map<string, Precedent>> {
  const isCitable = and(
    visibleTo(caller),
    ne(documents.seriesId, seriesId),
    origin === "sample" ? undefined : ne(documents.origin, "sample"),
  );
  const rows = await db.execute<Precedent & { findingId: string }>(sql`
    select distinct on (here.id) here.id as "findingId", earlier.document_id as "documentId", earlier.title,
      earlier.decision, entry.reason, entry.user_name as "userName", entry.institution_name as "institutionName",
      to_char(earlier.decided_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as at
    from (select ${findings.id}, ${CLAUSE_ID} as clause_id from ${findings}
        where ${isAnyOf(findings.id, findingIds)}) here
      cross join unnest((select lineage from ${institutions} where id = ${caller.institutionId})) office(id)
      cross join lateral (
        select latest.*, seen.title from (
            select id, document_id, decision, decided_at from ${findings}
            where ${CLAUSE_ID} = here.clause_id and decided_in_id = office.id and decided_at is not null
            order by decided_at desc limit ${LATEST_DECISIONS_SEARCHED}) latest
          cross join lateral (
            select title from ${documents} where ${documents.id} = latest.document_id and ${isCitable} limit 1) seen
        order by latest.decided_at desc limit 1) earlier
      cross join lateral (
        select * from ${findingHistory} where finding_id = earlier.id and act = earlier.decision
        order by position desc limit 1) entry
    order by here.id, earlier.decided_at desc`);
  return new Map(rows.map(({ findingId, ...precedent }) => [findingId, precedent]));
}
