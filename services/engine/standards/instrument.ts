import type { Category } from "#contract/common/findings.ts";
import { chineseNumeral } from "../text/numerals.ts";

export type Standard = {
  id: string;
  category: Category;
  citation: string;
  /** One formal line in our own words. The product ships no statute text. */
  summary: string;
  instrument: string;
  /** The item of the 条例 that this one refines. */
  parent: string | null;
  /** An "other" item, which names no concrete situation. */
  catchAll: boolean;
};

type Article = {
  article: number;
  category: Category;
  parent?: string;
  /** A summary for each item, in order. The last is the article's catch-all. */
  items: readonly string[];
};

/** The standards of an instrument whose articles each list numbered items. */
export function itemised(prefix: string, instrument: string, articles: readonly Article[]): Standard[] {
  return articles.flatMap(({ article, category, parent, items }) =>
    items.map((summary, index) => ({
      id: `${prefix}-${article}-${index + 1}`,
      category,
      citation: `${citeArticle(instrument, article)}第（${chineseNumeral(index + 1)}）项`,
      summary,
      instrument,
      parent: parent ?? null,
      catchAll: index === items.length - 1,
    })),
  );
}

export function citeArticle(instrument: string, article: number): string {
  return `《${instrument}》第${chineseNumeral(article)}条`;
}
