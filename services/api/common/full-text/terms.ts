import { type Column, type SQL, sql } from "drizzle-orm";
import { MOST_TERMS } from "#contract/common/full-text/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { searchTextOf } from "./normalise.ts";

/** The spaces in [2024] 12 号 do not part words. */
const SPACED_NUMBER = /(?:\p{Ps}\s*(\d{4})\s*\p{Pe}|(?<!\d)(\d{4})\s)\s*(第?)\s*(\d{1,4})\s*[号號]/gu;

/** The words of a query, spelt as they are indexed. */
export function termsOf(keyword = ""): string[] {
  const words = keyword.normalize("NFKC").replace(SPACED_NUMBER, "〔$1$2〕$3$4号").split(/\s+/);
  const terms = [...new Set(words.map((word) => searchTextOf(word)))].filter(Boolean);
  if (terms.length > MOST_TERMS) throw Refusal.ofField("keyword", notice("search.tooManyTerms", { most: MOST_TERMS }));
  if (keyword && !terms.some((term) => bigramsOf(term).length > 0)) {
    throw Refusal.ofField("keyword", notice("search.tooShort"));
  }
  return terms;
}

/** Chinese has no spaces to find words by, so each pair of neighbouring characters is indexed, as one integer. */
export function bigramsOf(searchText: string): number[] {
  const bigrams = new Set<number>();
  // Pairs across a pause would swell the index, and nobody searches by them.
  for (const phrase of searchText.split(/[¶，。、；：！？]/)) {
    for (let at = 1; at < phrase.length; at++) bigrams.add((phrase.charCodeAt(at - 1) << 16) | phrase.charCodeAt(at));
  }
  return [...bigrams];
}

export function holds(searchText: Column, term: string): SQL {
  return sql`strpos(${searchText}, ${term}) > 0`;
}

/** How many of the terms the column holds, to order by. */
export function termsHeld(searchText: Column, terms: readonly string[]): SQL {
  return sql`(${sql.join([sql`0::int`, ...terms.map((term) => sql`(${holds(searchText, term)})::int`)], sql` + `)})`;
}
