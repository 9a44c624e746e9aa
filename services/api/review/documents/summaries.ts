import { and, desc, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Caller } from "#contract/common/people.ts";
import type { DocumentSummary } from "#contract/review/documents/endpoints.ts";
import type { fileEndpoints } from "#contract/review/documents/upload-endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { containsText, isWithinDays, type Page, rowsToSkip } from "#platform/database/lists.ts";
import { prepared, type Written } from "#platform/database/prepared.ts";
import { files } from "#schema/common/files.ts";
import { documents } from "#schema/review/documents.ts";
import { type Document, decidableBy, editableBy, type Viewer, visibleTo } from "./visibility.ts";

type ListQuery = z.output<typeof fileEndpoints.listVisible.input>;
type Scope = "own" | "visible";

/** The documents that the caller may see, newest first. */
export async function listDocuments(
  db: Database,
  caller: Caller,
  scope: Scope,
  query: ListQuery,
): Promise<Page<DocumentSummary>> {
  const filter = filterOf(query);
  const { userId, institutionId, roles, filePermission } = caller;
  const page = filter
    ? pageOf(db, caller, scope, filter).prepare("")
    : unfilteredPage(db, { roles, filePermission }, scope);
  const rows = await page.execute({ userId, institutionId, pageSize: query.pageSize, skipped: rowsToSkip(query) });
  // Past the last page there is no row to carry the total.
  const total = rows[0]?.total ?? (query.pageNum > 1 ? await db.$count(documents, listed(caller, scope, filter)) : 0);
  return { records: rows, total };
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

function listed(viewer: Viewer, scope: Scope, filter?: SQL): SQL | undefined {
  return and(visibleTo(viewer), scope === "own" ? eq(documents.ownerId, viewer.userId) : undefined, filter);
}

const unfilteredPage = prepared((db, rights: Pick<Viewer, "roles" | "filePermission">, scope: Scope) =>
  pageOf(db, { ...rights, userId: sql.placeholder("userId"), institutionId: sql.placeholder("institutionId") }, scope),
);

type PageQuery = { execute(values: Record<string, unknown>): Promise<(DocumentSummary & { total: number })[]> };

function pageOf(db: Database, viewer: Viewer, scope: Scope, filter?: SQL): Written<PageQuery> {
  const { id, status, progress, title, origin, stage, revision, risk, problems } = documents;
  const matching = listed(viewer, scope, filter);
  return db
    .select({
      ...{ id, status, progress, title, origin, stage, revision, risk, problems },
      ...derivedFor(viewer),
      total: db.$count(documents, matching),
    })
    .from(documents)
    .where(matching)
    .orderBy(desc(documents.createdAt), documents.id)
    .limit(sql.placeholder("pageSize"))
    .offset(sql.placeholder("skipped"));
}

type Derived = "fileName" | "ownerName" | "createdAt" | "canEdit" | "canDecide" | "counts" | "openChecks";

/** What a summary holds beside the document's own columns. Unlike joins, these are worked out only for the rows shown. */
function derivedFor(viewer: Viewer): { [Field in Derived]: SQL<DocumentSummary[Field]> } {
  return {
    fileName: sql`(select name from files where files.id = documents.file_id)`,
    ownerName: sql`(select display_name from users where users.id = documents.owner_id)`,
    createdAt: sql`to_char(${documents.createdAt} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`,
    canEdit: editableBy(viewer),
    canDecide: decidableBy(viewer),
    openChecks: sql`(select count(*)::int from findings
      where document_id = documents.id and source = 'check' and decision = 'suspected')`,
    counts: sql`(select json_build_object(
      'suspected', count(*) filter (where decision = 'suspected'),
      'confirmed', count(*) filter (where decision = 'confirmed'),
      'rejected', count(*) filter (where decision = 'rejected')) from findings where document_id = documents.id)`,
  };
}
