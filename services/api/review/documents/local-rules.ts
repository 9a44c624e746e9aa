import { and, eq, sql } from "drizzle-orm";
import { isAtOrAbove } from "#api/identity/accounts/index.ts";
import { localRuleKey } from "#contract/review/rule-library/values.ts";
import type { LocalRule } from "#engine/index.ts";
import type { Database } from "#platform/database/index.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { localRules } from "#schema/review/rule-library.ts";

/** The rules that an institution's documents are reviewed under. Where two match alike, the higher office's is cited. */
export async function localRulesFor(db: Database, institutionId: string): Promise<LocalRule[]> {
  const rows = await db
    .select({ rule: localRules, owner: institutions.name })
    .from(localRules)
    .innerJoin(institutions, eq(institutions.id, localRules.institutionId))
    .where(and(isAtOrAbove(localRules.institutionId, institutionId), eq(localRules.isOn, true)))
    .orderBy(sql`cardinality(${institutions.lineage})`, localRules.createdAt);
  return rows.map(({ rule, owner }) => ({ ...rule, id: localRuleKey(rule.id), owner }));
}
