import { and, desc, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Caller } from "#contract/common/people.ts";
import type { DocumentSummary } from "#contract/review/documents/endpoints.ts";
import type { fileEndpoints } from "#contract/review/documents/upload-endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { containsText, isWithinDays, type Page, rowsToSkip } from "#platform/database/lists.ts";
import { files } from "#schema/common/files.ts";
import { documents } from "#schema/review/documents.ts";
import { type Document, decidableBy, editableBy, visibleTo } from "./visibility.ts";

type ListQuery = z.output<typeof fileEndpoints.listVisible.input>;
type Scope = "own" | "visible";

/** The documents that the caller may see, newest first. */
export async function listDocuments(
  db: Database,
  caller: Caller,
  scope: Scope,
  query: ListQuery,
): Promise<Page<DocumentSummary>> {
  const { id, status, progress, title, origin, stage, revision, risk, problems } = documents;
  const matching = and(
    visibleTo(caller),
    scope === "own" ? eq(documents.ownerId, caller.userId) : undefined,
    filterOf(query),
  );
  const records = await db
    .select({ id, status, progress, title, origin, stage, revision, risk, problems, ...derivedFor(caller) })
    .from(documents)
    .where(matching)
    .orderBy(desc(documents.createdAt), documents.id)
    .limit(query.pageSize)
    .offset(rowsToSkip(query));
  return { records, total: await db.$count(documents, matching) };
}

export async function findSummary(
  db: Database,
  caller: Caller,
  id: string,
): Promise<(Omit<Document, "createdAt"> & DocumentSummary) | undefined> {
  const [found] = await db
    .select({ ...getTableColumns(documents), ...derivedFor(caller) })
    .from(documents)
    .where(and(eq(documents.id, id), visibleTo(caller)));
  return found;
}

function filterOf({ keyword, status, risk, from, to }: ListQuery): SQL | undefined {
  const named =
    keyword &&
    sql`${documents.fileId} in (select ${files.id} from ${files} where ${containsText([files.name], keyword)})`;
  return and(
    keyword ? sql`(${containsText([documents.title, documents.number], keyword)} or ${named})` : undefined,
    status && eq(documents.status, status),
    risk && eq(documents.risk, risk),
    isWithinDays(documents.createdAt, { from, to }),
  );
}

type Derived = "fileName" | "ownerName" | "createdAt" | "canEdit" | "canDecide" | "counts" | "openChecks";

/** What a summary holds beside the document's own columns. Unlike joins, these are worked out only for the rows shown. */
function derivedFor(caller: Caller): { [Field in Derived]: SQL<DocumentSummary[Field]> } {
  return {
    fileName: sql`(select name from files where files.id = documents.file_id)`,
    ownerName: sql`(select display_name from users where users.id = documents.owner_id)`,
    createdAt: sql`to_char(${documents.createdAt} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`,
    canEdit: editableBy(caller),
    canDecide: decidableBy(caller),
    openChecks: sql`(select count(*)::int from findings
      where document_id = documents.id and source = 'check' and decision = 'suspected')`,
    counts: sql`(select json_build_object(
      'suspected', count(*) filter (where decision = 'suspected'),
      'confirmed', count(*) filter (where decision = 'confirmed'),
      'rejected', count(*) filter (where decision = 'rejected')) from findings where document_id = documents.id)`,
  };
}
