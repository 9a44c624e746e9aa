import { count, sql } from "drizzle-orm";
import { visibleTo } from "#api/documents/index.ts";
import type { FilterChoices } from "#contract/endpoints/search.ts";
import type { Caller } from "#contract/values/people.ts";
import { STANDARDS } from "#engine/standards/index.ts";
import type { Database } from "#platform/database/index.ts";
import { documents } from "#schema/documents.ts";

const MOST_ISSUERS = 50;

export async function filterChoices(db: Database, caller: Caller): Promise<FilterChoices> {
  const year = sql<number | null>`date_part('year', ${documents.issuedOn})::int`;
  // Both lists in one pass over the documents: each row has an issuer or a year.
  const groups = await db
    .select({ issuer: documents.issuer, year, documents: count() })
    .from(documents)
    .where(visibleTo(caller))
    .groupBy(sql`grouping sets (${documents.issuer}, ${year})`);
  return {
    issuers: groups
      .toSorted((a, b) => b.documents - a.documents)
      .flatMap(({ issuer }) => issuer ?? [])
      .slice(0, MOST_ISSUERS)
      .sort(new Intl.Collator("zh").compare),
    years: groups.flatMap(({ year }) => year ?? []).sort((a, b) => b - a),
    instruments: [...new Set(STANDARDS.map(({ instrument }) => instrument))],
  };
}
