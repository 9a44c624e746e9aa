/** The findings that rules and exemptions start from. */
import { and, desc, eq, getTableColumns, inArray, isNull, ne, sql } from "drizzle-orm";
import { citeStandards } from "#api/common/statutes/index.ts";
import { isAtOrAbove, isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { CAN_BE_EXEMPT, type Document, RAISED_BY, visibleTo } from "#api/review/documents/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { RejectedClause } from "#contract/review/rule-library/endpoints.ts";
import { type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { CLAUSE_ID, documents, findings } from "#schema/review/documents.ts";
import { exemptions } from "#schema/review/rule-library.ts";

type Seen = typeof findings.$inferSelect & Pick<Document, "seal"> & { clauseId: string };

export async function findingToSee({ db, caller }: Context, id: string): Promise<Seen> {
  const [finding] = await db
    .select({ ...getTableColumns(findings), seal: documents.seal, clauseId: CLAUSE_ID })
    .from(findings)
    .innerJoin(documents, eq(documents.id, findings.documentId))
    .where(and(eq(findings.id, id), visibleTo(caller)));
  if (!finding) throw new Refusal(notice("record.notFound"));
  return finding;
}

const LATEST_REJECTIONS_GROUPED = 2000;

/** The clauses rejected in the caller's institution or beneath it, the commonest first. A text's versions count once. */
export async function listRejected(
  { db, caller }: Context,
  query: Paging & { rule?: string },
): Promise<Page<RejectedClause>> {
  const latest = db
    .select({ id: findings.id })
    .from(findings)
    .innerJoin(documents, eq(documents.id, findings.documentId))
    .where(
      and(
        eq(findings.decision, "rejected"),
        query.rule ? eq(RAISED_BY, query.rule) : undefined,
        CAN_BE_EXEMPT,
        isAtOrBeneath(findings.decidedInId, caller.institutionId),
        visibleTo(caller),
        isNull(documents.seal),
        ne(documents.origin, "sample"),
      ),
    )
    .orderBy(desc(findings.decidedAt))
    .limit(LATEST_REJECTIONS_GROUPED);
  const clauses = await db
    .select({
      clauseId: CLAUSE_ID,
      id: sql<string>`(array_agg(${findings.id} order by ${findings.decidedAt} desc))[1]`,
      times: sql<number>`count(distinct ${documents.seriesId})::int`,
    })
    .from(findings)
    .innerJoin(documents, eq(documents.id, findings.documentId))
    .where(inArray(findings.id, latest))
    .groupBy(CLAUSE_ID)
    .orderBy(sql`3 desc, max(${findings.decidedAt}) desc`);

  const page = clauses.slice(rowsToSkip(query)).slice(0, query.pageSize);
  const ids = page.map(({ id }) => id);
  const clauseIds = page.map(({ clauseId }) => clauseId);
  const rows = await db.select().from(findings).where(inArray(findings.id, ids));
  const exempt = await db
    .select({ clauseId: exemptions.clauseId })
    .from(exemptions)
    .where(
      and(
        inArray(exemptions.clauseId, clauseIds),
        isNull(exemptions.withdrawnAt),
        isAtOrAbove(exemptions.institutionId, caller.institutionId),
      ),
    );
  const cite = await citeStandards(
    db,
    rows.map(({ standard }) => standard),
  );
  const records = page.flatMap(({ id, clauseId, times }) => {
    const row = rows.find((each) => each.id === id);
    const isExempt = exempt.some((each) => each.clauseId === clauseId);
    return row ? { ...row, standard: cite(row.standard), times, isExempt } : [];
  });
  return { records, total: clauses.length };
}
