import { and, desc, eq, inArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { citeStandards } from "#api/common/statutes/index.ts";
import { decidableBy, visibleTo } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import type { LibraryCase } from "#contract/knowledge/library/case-endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { countedPage, type Page, type Paging, TOTAL } from "#platform/database/lists.ts";
import { users } from "#schema/identity/accounts.ts";
import { cases } from "#schema/knowledge/library-cases.ts";
import { documents, findings } from "#schema/review/documents.ts";

/** The cases saved from these documents, given as ids or as a query for them. Without `paging`, all of them. */
export function listSavedCases(
  db: Database,
  caller: Caller,
  documentIds: string[] | SQLWrapper,
  paging?: Paging,
): Promise<Page<LibraryCase>> {
  return listCases(db, caller, inArray(cases.documentId, documentIds), paging);
}

/**
 * Every reading of cases goes through here. A saved case quotes its document, so it is seen by those who see that
 * document and nobody else, and only for as long as its finding stays confirmed. A visitor sees the teaching cases.
 */
export async function listCases(
  db: Database,
  caller: Caller | undefined,
  scope: SQL | undefined,
  paging: Paging = { pageNum: 1, pageSize: Number.MAX_SAFE_INTEGER },
): Promise<Page<LibraryCase>> {
  const isVisible = caller ? visibleTo(caller) : sql`false`;
  const isShown = sql`(${cases.teachingKey} is not null or (${findings.decision} = 'confirmed' and ${isVisible}))`;
  const matching = db
    .select({
      stored: cases,
      document: { title: documents.title, number: documents.number, issuer: documents.issuer },
      origin: documents.origin,
      finding: {
        findingId: findings.id,
        documentId: findings.documentId,
        part: findings.part,
        location: findings.location,
      },
      savedBy: users.displayName,
      canRemove: caller ? decidableBy(caller) : sql<boolean>`false`,
      total: TOTAL,
    })
    .from(cases)
    .leftJoin(documents, eq(documents.id, cases.documentId))
    .leftJoin(findings, eq(findings.id, cases.findingId))
    .leftJoin(users, eq(users.id, cases.savedById))
    .where(and(isShown, scope))
    .orderBy(sql`${cases.teachingKey} nulls first`, desc(cases.createdAt), cases.id);
  const { records: rows, total } = await countedPage(paging, (limit, offset) => matching.limit(limit).offset(offset));

  const cite = await citeStandards(
    db,
    rows.map(({ stored }) => stored.standard),
  );
  const records = rows.map(({ stored, document, origin, finding, savedBy, canRemove }) => ({
    ...stored,
    standard: cite(stored.standard),
    isFictional: stored.teachingKey !== null || origin === "sample",
    source:
      document && finding && savedBy !== null
        ? { ...document, ...finding, savedBy, savedAt: stored.createdAt.toISOString(), canRemove }
        : null,
  }));
  return { records, total };
}
