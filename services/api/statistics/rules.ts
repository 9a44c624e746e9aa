/** How often people reject what each rule raises. An undecided finding says nothing either way, and is left out. */
import { sql } from "drizzle-orm";
import type { RuleRow, StatisticsFilters } from "#contract/endpoints/statistics.ts";
import { ANY_RULE, statisticsWords } from "#contract/values/statistics.ts";
import type { Language } from "#contract/values/wording.ts";
import { findStandard, RULES } from "#engine/index.ts";
import { countWhere } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { scopeOf } from "./scope.ts";
import { isDecision, workIn } from "./work.ts";

/** The most rejections first: by share, a rule with one decision would head the list. */
export async function rejectionsByRule(context: Context, filters: StatisticsFilters): Promise<RuleRow[]> {
  const rows = await context.db
    .select({
      id: sql<string>`rule`,
      confirmed: countWhere(sql`not is_rejected`),
      rejected: countWhere(sql`is_rejected`),
    })
    .from(workIn(await scopeOf(context, filters), "decisions"))
    .where(isDecision({ rule: ANY_RULE, deciders: filters.deciders }))
    .groupBy(sql`rule`)
    .orderBy(sql`3 desc, 2 desc, 1`);
  return rows.map((row) => ({ ...row, ...describeRule(row.id, context.client.language) }));
}

/** A rule has an English summary. In Chinese it goes by the standard that it usually cites. */
export function describeRule(id: string, language: Language): Pick<RuleRow, "name" | "citation"> {
  if (id === "scorer" || id === "model" || id === "check")
    return { name: statisticsWords[id][language], citation: null };
  const rule = RULES.find((each) => each.id === id);
  const standard = findStandard(Object.values(rule?.standards ?? {})[0]?.[0] ?? "");
  if (!rule || !standard) return { name: statisticsWords.retiredRule[language], citation: null };
  return { name: language === "en" ? rule.summary : standard.summary, citation: standard.citation };
}
