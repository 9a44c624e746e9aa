import { and, count, desc, isNotNull, sql } from "drizzle-orm";
import { visibleTo } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import type { FilterChoices } from "#contract/knowledge/library/search-endpoints.ts";
import { STANDARDS } from "#engine/standards/index.ts";
import type { Database } from "#platform/database/index.ts";
import { documents } from "#schema/review/documents.ts";

const MOST_ISSUERS = 50;

const byPinyin = new Intl.Collator("zh").compare;

export async function filterChoices(db: Database, caller: Caller): Promise<FilterChoices> {
  const issuers = await db
    .select({ issuer: documents.issuer })
    .from(documents)
    .where(and(visibleTo(caller), isNotNull(documents.issuer)))
    .groupBy(documents.issuer)
    .orderBy(desc(count()), documents.issuer)
    .limit(MOST_ISSUERS);
  const years = await db
    .selectDistinct({ year: sql<number>`date_part('year', ${documents.issuedOn})::int` })
    .from(documents)
    .where(and(visibleTo(caller), isNotNull(documents.issuedOn)));
  return {
    issuers: issuers.flatMap(({ issuer }) => issuer ?? []).sort(byPinyin),
    years: years.map(({ year }) => year).sort((a, b) => b - a),
    instruments: [...new Set(STANDARDS.map(({ instrument }) => instrument))],
  };
}
