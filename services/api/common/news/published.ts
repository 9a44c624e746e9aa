/** The news as the public reads it. */
import { and, desc, eq, sql } from "drizzle-orm";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { rowsToSkip } from "#platform/database/lists.ts";
import { type Binding, handlePublic } from "#platform/http/binding.ts";
import { news } from "#schema/common/news.ts";

const EXCERPT_LENGTH = 80;

const IS_PUBLISHED = eq(news.state, "published");

const HEADING = {
  id: news.id,
  title: news.title,
  publishedAt: sql`${news.publishedAt}`.mapWith((moment: string | Date) => new Date(moment).toISOString()),
};

const EXCERPT = sql<string>`translate(left(${news.body}, ${EXCERPT_LENGTH}::int), chr(10), ' ')
  || case when length(${news.body}) > ${EXCERPT_LENGTH}::int then '…' else '' end`;

export const readingHandlers: Binding[] = [
  handlePublic(api.news.headlines, async (paging, { db }) => ({
    total: await db.$count(news, IS_PUBLISHED),
    records: await db
      .select({ ...HEADING, excerpt: EXCERPT })
      .from(news)
      .where(IS_PUBLISHED)
      .orderBy(desc(news.publishedAt), news.id)
      .limit(paging.pageSize)
      .offset(rowsToSkip(paging)),
  })),

  handlePublic(api.news.article, async ({ id }, { db }) => {
    const [article] = await db
      .select({ ...HEADING, body: news.body })
      .from(news)
      .where(and(eq(news.id, id), IS_PUBLISHED));
    if (!article) throw new Refusal(notice("record.notFound"));
    return article;
  }),
];
