/** What was collected, for those who run its column and for those who may see a document that was made from it. */
import { and, desc, eq, or, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { downloadFile } from "#api/common/files/index.ts";
import { visibleTo } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { collectingEndpoints, SiteNotice } from "#contract/oversight/collecting/endpoints.ts";
import { siteNoticeLink } from "#contract/oversight/collecting/values.ts";
import type { Database } from "#platform/database/index.ts";
import { containsText, countedPage, type Page, TOTAL } from "#platform/database/lists.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { siteColumns, siteNotices, siteNoticeVersions } from "#schema/oversight/collecting.ts";
import { documents } from "#schema/review/documents.ts";
import { columnManagedBy } from "./access.ts";
import { AWAITS_DECISION, IS_UNCHECKED, NOTICE_STATE } from "./states.ts";

type Query = z.output<typeof collectingEndpoints.notices.input>;
type Row = SiteNotice & { total: number; isManaged: boolean };

async function findNotices(
  db: Database,
  caller: Caller,
  which: SQL | undefined,
  limit = 1,
  offset = 0,
): Promise<Row[]> {
  const { id, revision, status, risk } = documents;
  const rows = await db
    .select({
      row: siteNotices,
      state: NOTICE_STATE,
      columnName: siteColumns.name,
      unitName: institutions.name,
      document: { id, revision, status, risk },
      isManaged: columnManagedBy(caller),
      total: TOTAL,
    })
    .from(siteNotices)
    .innerJoin(siteColumns, eq(siteColumns.id, siteNotices.columnId))
    .innerJoin(institutions, eq(institutions.id, siteNotices.unitId))
    .leftJoin(documents, and(eq(documents.id, siteNotices.documentId), visibleTo(caller)))
    .where(which)
    .orderBy(sql`${siteNotices.issuedOn} desc nulls last`, siteNotices.id)
    .limit(limit)
    .offset(offset);
  return rows.map(({ row, ...rest }) => ({
    ...row,
    ...rest,
    repealedAt: row.repealedAt?.toISOString() ?? null,
    vanishedAt: row.vanishedAt?.toISOString() ?? null,
    checkedAt: row.checkedAt?.toISOString() ?? null,
  }));
}

export function listNotices(db: Database, caller: Caller, query: Query): Promise<Page<SiteNotice>> {
  const { columnId, keyword, state } = query;
  const inState =
    state === "high-risk" ? AWAITS_DECISION : state === "unchecked" ? IS_UNCHECKED : state && eq(NOTICE_STATE, state);
  const which = and(
    columnManagedBy(caller),
    columnId ? eq(siteNotices.columnId, columnId) : undefined,
    keyword ? containsText([siteNotices.title, siteNotices.number, institutions.name], keyword) : undefined,
    inState,
  );
  return countedPage(query, (limit, offset) => findNotices(db, caller, which, limit, offset));
}

async function noticeToSee(db: Database, caller: Caller, id: string): Promise<Row> {
  const [made] = await db.select({ noticeId: documents.seriesId }).from(documents).where(eq(documents.id, id));
  const maySee = or(columnManagedBy(caller), sql`${documents.id} is not null`);
  const [row] = await findNotices(db, caller, and(eq(siteNotices.id, made?.noticeId ?? id), maySee));
  if (!row) throw new Refusal(notice("record.notFound"));
  return row;
}

export async function getNotice(
  db: Database,
  caller: Caller,
  id: string,
): Promise<OutputOf<typeof collectingEndpoints.notice>> {
  const row = await noticeToSee(db, caller, id);
  const versions = await db
    .select({ version: siteNoticeVersions, documentId: documents.id })
    .from(siteNoticeVersions)
    .leftJoin(documents, and(eq(documents.id, siteNoticeVersions.documentId), visibleTo(caller)))
    .where(eq(siteNoticeVersions.noticeId, row.id))
    .orderBy(desc(siteNoticeVersions.fetchedAt));
  return {
    ...row,
    canTakeBack: row.isManaged && row.state === "set-aside",
    versions: versions.map(({ version, documentId }) => ({
      ...version,
      documentId,
      fetchedAt: version.fetchedAt.toISOString(),
    })),
  };
}

export async function downloadVersion(context: Context, id: string): Promise<Download> {
  const { db, caller } = context;
  const [version] = await db.select().from(siteNoticeVersions).where(eq(siteNoticeVersions.id, id));
  if (!version) throw new Refusal(notice("record.notFound"));
  await noticeToSee(db, caller, version.noticeId);
  await audit(context, "download", notice("audit.noticeDownloaded"), siteNoticeLink(version.noticeId));
  return downloadFile(context, version.fileId);
}
