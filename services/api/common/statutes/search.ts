import { and, asc, count, desc, eq, inArray, or, sql } from "drizzle-orm";
import type { z } from "zod";
import { citationTermsOf, excerpt, highlight, holds, termsHeld } from "#api/common/full-text/index.ts";
import type { ArticleHit, statuteEndpoints } from "#contract/common/statutes/endpoints.ts";
import { inTitleMarks } from "#contract/common/title-marks.ts";
import { type Database, only } from "#platform/database/index.ts";
import { type Page, rowsToSkip } from "#platform/database/lists.ts";
import { statuteArticles, statutes } from "#schema/common/statutes.ts";
import { isPublished } from "./queries.ts";

type Query = z.output<typeof statuteEndpoints.search.input>;

/** The articles that hold each word, themselves or in their statute's title or number. */
export async function searchArticles(db: Database, query: Query): Promise<Page<ArticleHit>> {
  const terms = citationTermsOf(query.keyword);
  const ofStatute = eq(statutes.id, statuteArticles.statuteId);
  const matching = and(
    isPublished,
    query.state && eq(statutes.state, query.state),
    ...terms.map((term) => or(holds(statutes.searchText, term), holds(statuteArticles.searchText, term))),
  );
  const rows = await db
    .select({ article: statuteArticles, title: statutes.title, number: statutes.number, state: statutes.state })
    .from(statuteArticles)
    .innerJoin(statutes, ofStatute)
    .where(matching)
    .orderBy(
      sql`${statutes.state} = 'superseded'`,
      ...(terms.length > 0
        ? [
            desc(inArray(statuteArticles.label, terms)),
            desc(inArray(statutes.titleKey, terms)),
            desc(termsHeld(statuteArticles.searchText, terms)),
          ]
        : []),
      desc(statutes.createdAt),
      asc(statuteArticles.number),
      asc(statuteArticles.insertion),
    )
    .limit(query.pageSize)
    .offset(rowsToSkip(query));
  const { total } = only(
    await db.select({ total: count() }).from(statuteArticles).innerJoin(statutes, ofStatute).where(matching),
  );
  const records = rows.map(({ article, title, number, state }) => ({
    ...article,
    state,
    heading: highlight(`${inTitleMarks(title)}${number ? `（${number}）` : ""}${article.label}`, terms),
    excerpt: excerpt(article.provisions.map(({ text }) => text).join("\n"), terms),
  }));
  return { records, total };
}
