import { and, desc, eq, inArray, or, type SQL } from "drizzle-orm";
import { holds, termsHeld } from "#api/common/full-text/index.ts";
import type { Database } from "#platform/database/index.ts";
import { statuteArticles, statutes } from "#schema/common/statutes.ts";
import { PLACES } from "./citations.ts";

/** Articles that hold any of the words, that have any of the labels, or that are these very ones. */
export type ArticleQuery = {
  words?: string[];
  labels?: string[];
  articles?: { statuteId: string; number: number; insertion?: number }[];
};

export type FoundArticle = Record<"statuteId" | "title" | "label" | "text" | "searchText", string> & {
  number: number;
  insertion: number;
};

const MOST_FOUND = 60;

/** The instruments that our standards cite are national law. Whatever else was imported may be an internal paper. */
const NATIONAL_LAW = [...new Set(PLACES.map(({ titleKey }) => titleKey))];

/** In current editions only, those with the most of the words first. */
export async function findArticles(
  db: Database,
  { words = [], labels = [], articles = [] }: ArticleQuery,
  { isPublic }: { isPublic: boolean },
): Promise<FoundArticle[]> {
  const { statuteId, number, insertion, label, provisions, searchText } = statuteArticles;
  const wanted: SQL | undefined = or(
    ...words.map((word) => holds(searchText, word)),
    ...labels.map((each) => eq(label, each)),
    ...articles.map((each) =>
      and(eq(statuteId, each.statuteId), eq(number, each.number), eq(insertion, each.insertion ?? 0)),
    ),
  );
  if (!wanted) return [];
  const isNational = inArray(statutes.titleKey, NATIONAL_LAW);
  const rows = await db
    .select({ statuteId, number, insertion, label, provisions, searchText, title: statutes.title })
    .from(statuteArticles)
    .innerJoin(statutes, eq(statutes.id, statuteId))
    .where(and(wanted, eq(statutes.state, "current"), isPublic ? isNational : undefined))
    .orderBy(desc(termsHeld(searchText, words)), desc(isNational), statuteId, number, insertion)
    .limit(MOST_FOUND);
  return rows.map(({ provisions: parts, ...row }) => ({ ...row, text: parts.map(({ text }) => text).join("") }));
}
