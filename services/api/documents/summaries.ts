import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { DocumentSummary } from "#contract/endpoints/documents.ts";
import type { fileEndpoints } from "#contract/endpoints/files.ts";
import type { Caller } from "#contract/values/people.ts";
import type { Decision } from "#contract/values/review.ts";
import type { Database } from "#platform/database/index.ts";
import { containsText, isWithinDays, type Page, rowsToSkip } from "#platform/database/lists.ts";
import { users } from "#schema/accounts.ts";
import { documents } from "#schema/documents.ts";
import { files } from "#schema/files.ts";
import { type Document, decidableBy, editableBy, visibleTo } from "./visibility.ts";

type ListQuery = z.output<typeof fileEndpoints.listVisible.input>;

/** The documents that the caller may see, newest first. */
export async function listDocuments(
  db: Database,
  caller: Caller,
  query: ListQuery,
  scope?: SQL,
): Promise<Page<DocumentSummary>> {
  const { keyword, status, risk } = query;
  const named =
    keyword &&
    sql`${documents.fileId} in (select ${files.id} from ${files} where ${containsText([files.name], keyword)})`;
  const matching = and(
    visibleTo(caller),
    scope,
    keyword ? sql`(${containsText([documents.title, documents.number], keyword)} or ${named})` : undefined,
    status && eq(documents.status, status),
    risk && eq(documents.risk, risk),
    isWithinDays(documents.createdAt, query),
  );
  return {
    records: await summaries(db, caller, matching, query),
    total: await db.$count(documents, matching),
  };
}

export async function findSummary(db: Database, caller: Caller, id: string): Promise<Summarised | undefined> {
  const [summary] = await summaries(db, caller, and(eq(documents.id, id), visibleTo(caller)), {
    pageNum: 1,
    pageSize: 1,
  });
  return summary;
}

type Summarised = Omit<Document, "createdAt"> & DocumentSummary;

async function summaries(
  db: Database,
  caller: Caller,
  matching: SQL | undefined,
  paging: Pick<ListQuery, "pageNum" | "pageSize">,
): Promise<Summarised[]> {
  const rows = await db
    .select({
      document: documents,
      fileName: files.name,
      ownerName: users.displayName,
      canEdit: editableBy(caller),
      canDecide: decidableBy(caller),
      counts: COUNT_BY_DECISION,
    })
    .from(documents)
    .innerJoin(files, eq(files.id, documents.fileId))
    .innerJoin(users, eq(users.id, documents.ownerId))
    .where(matching)
    .orderBy(desc(documents.createdAt), documents.id)
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));

  return rows.map(({ document, counts, ...rest }) => ({
    ...document,
    ...rest,
    createdAt: document.createdAt.toISOString(),
    counts: { suspected: 0, confirmed: 0, rejected: 0, ...counts },
  }));
}

const COUNT_BY_DECISION = sql<Partial<Record<Decision, number>> | null>`(
  select json_object_agg(decision, findings)
  from (select decision, count(*) as findings from findings where document_id = documents.id group by decision) tally)`;
