import { and, between, desc, eq, gt, inArray, max, ne, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { bestMatch, bigramsOf, excerpt, highlight, holds, termsHeld, termsOf } from "#api/common/full-text/index.ts";
import { visibleTo } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { plainText } from "#contract/common/structured-text.ts";
import type { DocumentHit, searchEndpoints } from "#contract/knowledge/library/search-endpoints.ts";
import { MOST_DOCUMENT_HITS } from "#contract/knowledge/library/values.ts";
import type { Database } from "#platform/database/index.ts";
import { type Page, rowsToSkip } from "#platform/database/lists.ts";
import { passages } from "#schema/knowledge/library-passages.ts";
import { documentParts, documents, findings } from "#schema/review/documents.ts";
import { HEADING } from "./indexing.ts";

type Query = z.output<typeof searchEndpoints.documents.input>;

/** The documents that the caller may see and that hold each word: first those that do in their heading, newest first. */
export async function searchDocuments(
  db: Database,
  caller: Caller,
  query: Query,
): Promise<Page<DocumentHit> & { hasMore: boolean }> {
  const terms = termsOf(query.keyword);
  const found = await findDocuments(db, terms, and(visibleTo(caller), filtersOf(query)));
  const listed = found.slice(0, MOST_DOCUMENT_HITS);
  const ids = listed.slice(rowsToSkip(query), rowsToSkip(query) + query.pageSize);
  return {
    records: await describe(db, caller, ids, terms),
    total: listed.length,
    hasMore: found.length > listed.length,
  };
}

function filtersOf({ kind, stage, risk, category, issuer, year }: Query): SQL | undefined {
  return and(
    kind && eq(documents.kind, kind),
    stage && eq(documents.stage, stage),
    risk && eq(documents.risk, risk),
    issuer ? eq(documents.issuer, issuer) : undefined,
    year ? between(documents.issuedOn, `${year}-01-01`, `${year}-12-31`) : undefined,
    category &&
      sql`exists (select from ${findings} where ${and(
        eq(findings.documentId, documents.id),
        eq(findings.category, category),
        ne(findings.decision, "rejected"),
      )})`,
  );
}

/**
 * The index tells which documents have all of a term's pairs, but not whether they stand in a row. Reading the text
 * for that is the slow step, so it comes after the sorting, and stops as soon as there are enough hits.
 */
async function findDocuments(db: Database, terms: readonly string[], scope: SQL | undefined): Promise<string[]> {
  const indexed = terms.map(bigramsOf).filter((bigrams) => bigrams.length > 0);
  const isInHeading = terms.length > 0 ? hasPassageWith(indexed.flat(), eq(passages.position, HEADING)) : sql`false`;
  const order = sql`is_in_heading desc, created_at desc, id`;
  // A term that is a single pair needs no second look.
  const inRow = terms
    .filter((term) => term.length !== 2 || bigramsOf(term).length === 0)
    .map(
      (term) => sql`(select true from ${passages}
        where ${passages.documentId} = candidates.id and ${holds(passages.searchText, term)} limit 1)`,
    );
  // "offset 0" keeps the planner from moving the outer condition in front of the sorting.
  const rows = await db
    .select({ id: sql<string>`id` })
    .from(sql`(
      select ${documents.id}, ${documents.createdAt}, ${isInHeading} as is_in_heading from ${documents}
      where ${and(...indexed.map((bigrams) => hasPassageWith(bigrams)), scope)}
      order by ${order} offset 0
    ) candidates`)
    .where(and(...inRow))
    .orderBy(order)
    .limit(MOST_DOCUMENT_HITS + 1);
  return rows.map(({ id }) => id);
}

/**
 * The planner is kept from two guesses. The pairs stand in a subquery to hide how common they are, or it would unpack
 * every passage in place of using the index; and "is true" has the ids hashed once, however few it expects.
 */
function hasPassageWith(bigrams: readonly number[], only?: SQL): SQL {
  const hasAll = sql`${passages.bigrams} @> (select ${`{${bigrams.join(",")}}`}::integer[])`;
  return sql`((${documents.id} in (select ${passages.documentId} from ${passages} where ${and(hasAll, only)})) is true)`;
}

async function describe(db: Database, caller: Caller, ids: string[], terms: readonly string[]): Promise<DocumentHit[]> {
  if (ids.length === 0) return [];
  // A later version counts only if the caller may see it.
  const latest = db
    .select({ revision: max(documents.revision) })
    .from(documents)
    .where(and(sql`${documents.seriesId} = series.id`, visibleTo(caller)));
  const best = db
    .select({ text: passages.text, part: passages.part })
    .from(passages)
    .where(and(eq(passages.documentId, documents.id), gt(passages.position, HEADING)))
    .orderBy(desc(termsHeld(passages.searchText, terms)), passages.position)
    .limit(1)
    .as("best");
  const rows = await db
    .select({ document: documents, text: best.text, whole: documentParts, latestRevision: sql<number>`(${latest})` })
    .from(documents)
    .crossJoinLateral(sql`(select ${documents.seriesId} as id) series`)
    .leftJoinLateral(best, sql`true`)
    .leftJoin(documentParts, and(eq(documentParts.documentId, documents.id), eq(documentParts.part, best.part)))
    .where(inArray(documents.id, ids));
  return rows
    .toSorted((a, b) => ids.indexOf(a.document.id) - ids.indexOf(b.document.id))
    .map(({ document, text, whole, latestRevision }) => ({
      ...document,
      hasNewerVersion: latestRevision > document.revision,
      title: highlight(document.title, terms),
      number: highlight(document.number ?? "", terms),
      issuer: highlight(document.issuer ?? "", terms),
      excerpt: excerpt(withoutTitle(text ?? "", document.title), terms),
      part: whole?.part ?? 1,
      start: whole && startOfMatch(whole, withoutTitle(text ?? "", document.title), terms),
    }));
}

/** Where in the document's text a passage's excerpt has its first match. */
function startOfMatch(
  { start, blocks }: typeof documentParts.$inferSelect,
  passage: string,
  terms: readonly string[],
): number | null {
  const match = bestMatch(passage, terms);
  const at = plainText(blocks).indexOf(passage);
  return match && at >= 0 ? start + at + match.start : null;
}

/** The title stands right above the excerpt. */
function withoutTitle(text: string, title: string): string {
  return text.startsWith(`${title}\n`) ? text.slice(title.length + 1) : text;
}
