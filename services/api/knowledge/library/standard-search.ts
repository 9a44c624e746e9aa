import type { z } from "zod";
import { citationTermsOf, highlight, searchTextOf, termsOf } from "#api/common/full-text/index.ts";
import { citeStandards } from "#api/common/statutes/index.ts";
import type { StandardHit, searchEndpoints } from "#contract/knowledge/library/search-endpoints.ts";
import { STANDARDS } from "#engine/standards/index.ts";
import type { Database } from "#platform/database/index.ts";
import { type Page, rowsToSkip } from "#platform/database/lists.ts";

type Query = z.output<typeof searchEndpoints.standards.input>;

/** By citation, by our summary, and by the official words where those have been imported. */
export async function searchStandards(db: Database, query: Query): Promise<Page<StandardHit>> {
  const ids = STANDARDS.filter(({ category }) => category === (query.category ?? category))
    .filter(({ instrument }) => instrument === (query.instrument ?? instrument))
    .map(({ id }) => id);
  const standards = ids.map(await citeStandards(db, ids));
  const holding = (words: string[]): typeof standards =>
    standards.filter(({ citation, summary, text }) => {
      const searchText = searchTextOf(citation, summary, text);
      return words.every((word) => searchText.includes(word));
    });
  // A whole citation names one item. A loose one, such as 实施办法 19条, names an article.
  const asTyped = termsOf(query.keyword);
  const terms = holding(asTyped).length > 0 ? asTyped : citationTermsOf(query.keyword);
  const found = holding(terms);
  const records = found.slice(rowsToSkip(query), rowsToSkip(query) + query.pageSize).map((standard) => ({
    ...standard,
    citation: highlight(standard.citation, terms),
    summary: highlight(standard.summary, terms),
    text: highlight(standard.text ?? "", terms),
  }));
  return { records, total: found.length };
}
