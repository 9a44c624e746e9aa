import { and, asc, count, desc, eq, inArray, or, sql } from "drizzle-orm";
import type { z } from "zod";
import { excerpt, highlight, holds, termsHeld, termsOf } from "#api/common/full-text/index.ts";
import type { ArticleHit, statuteEndpoints } from "#contract/common/statutes/endpoints.ts";
import { inTitleMarks } from "#contract/common/title-marks.ts";
import { chineseNumeral } from "#engine/text/numerals.ts";
import { type Database, only } from "#platform/database/index.ts";
import { type Page, rowsToSkip } from "#platform/database/lists.ts";
import { statuteArticles, statutes } from "#schema/common/statutes.ts";
import { isPublished } from "./queries.ts";

type Query = z.output<typeof statuteEndpoints.search.input>;

/** The articles that hold each word, themselves or in their statute's title or number. */
export async function searchArticles(db: Database, query: Query): Promise<Page<ArticleHit>> {
  const terms = termsOf(query.keyword).flatMap(splitCitation);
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

/** A citation such as 条例第10条第2项 names a title and an article, which do not stand side by side in the text. */
function splitCitation(term: string): string[] {
  const [, title, numeral] = /^(.*?)第([一二三四五六七八九十百千零]+|\d{1,2})条(?:第.{1,3}[款项])*$/.exec(term) ?? [];
  if (!numeral) return [term];
  return [...(title ? [title] : []), `第${Number(numeral) ? chineseNumeral(Number(numeral)) : numeral}条`];
}
