import { and, asc, desc, eq, getTableColumns, inArray, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { type Caller, isRootAdministrator } from "#contract/common/people.ts";
import type { Statute, StatuteSummary, statuteEndpoints } from "#contract/common/statutes/endpoints.ts";
import { PUBLISHED_STATES } from "#contract/common/statutes/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import { files } from "#schema/common/files.ts";
import { statuteArticles, statutes } from "#schema/common/statutes.ts";
import { PLACES, quote } from "./citations.ts";

type ListQuery = z.output<typeof statuteEndpoints.list.input>;
type Summarised = Omit<typeof statutes.$inferSelect, "createdAt"> & StatuteSummary;

export const isPublished = inArray(statutes.state, PUBLISHED_STATES);

function shownTo(caller: Caller): SQL | undefined {
  return isRootAdministrator(caller) ? undefined : isPublished;
}

export async function listStatutes(db: Database, caller: Caller, query: ListQuery): Promise<Page<StatuteSummary>> {
  const matching = and(shownTo(caller), query.state && eq(statutes.state, query.state));
  return { records: await summaries(db, matching, query), total: await db.$count(statutes, matching) };
}

export async function findStatute(db: Database, caller: Caller, id: string): Promise<Summarised> {
  const [statute] = await summaries(db, and(eq(statutes.id, id), shownTo(caller)), { pageNum: 1, pageSize: 1 });
  if (!statute) throw new Refusal(notice("record.notFound"));
  return statute;
}

export async function readStatute(db: Database, caller: Caller, id: string): Promise<Statute> {
  const statute = await findStatute(db, caller, id);
  const articles = await db
    .select()
    .from(statuteArticles)
    .where(eq(statuteArticles.statuteId, id))
    .orderBy(asc(statuteArticles.number), asc(statuteArticles.insertion));
  const citing = PLACES.filter(({ titleKey }) => titleKey === statute.titleKey);
  const numbered = articles.filter(({ insertion }) => insertion === 0);
  const resolved = citing.filter((place) => quote(place, numbered[place.article - 1]?.provisions ?? []));
  return { ...statute, articles, standards: { citing: citing.length, resolved: resolved.length } };
}

async function summaries(db: Database, matching: SQL | undefined, paging: Paging): Promise<Summarised[]> {
  const rows = await db
    .select({
      ...getTableColumns(statutes),
      fileName: files.name,
      articleCount: db.$count(statuteArticles, eq(statuteArticles.statuteId, statutes.id)),
    })
    .from(statutes)
    .innerJoin(files, eq(files.id, statutes.fileId))
    .where(matching)
    .orderBy(sql`${statutes.state} = 'superseded'`, desc(statutes.createdAt))
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  return rows.map((row) => ({ ...row, title: row.title || row.fileName, createdAt: row.createdAt.toISOString() }));
}
