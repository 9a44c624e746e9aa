/** How often people reject what each rule raises. An undecided finding says nothing either way, and is left out. */
import { and, eq, or, sql } from "drizzle-orm";
import { isAtOrAbove, isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { word } from "#contract/common/wording.ts";
import type { RuleRow, StatisticsFilters } from "#contract/reporting/work-statistics/endpoints.ts";
import { ANY_RULE, statisticsWords } from "#contract/reporting/work-statistics/values.ts";
import { localRuleIdOf } from "#contract/review/rule-library/values.ts";
import { findStandard, RULES } from "#engine/index.ts";
import { countWhere } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { localRules } from "#schema/review/rule-library.ts";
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
  return Promise.all(rows.map(async (row) => ({ ...row, ...(await describeRule(context, row.id)) })));
}

type Description = Pick<RuleRow, "name" | "citation">;

export async function describeRule(context: Context, id: string): Promise<Description> {
  const { language } = context.client;
  if (id === "scorer" || id === "model" || id === "check")
    return { name: statisticsWords[id][language], citation: null };
  const localId = localRuleIdOf(id);
  if (localId !== null) return describeLocalRule(context, localId);
  const rule = RULES.find((each) => each.id === id);
  const standard = findStandard(Object.values(rule?.standards ?? {})[0]?.[0] ?? "");
  if (!rule || !standard) return { name: statisticsWords.retiredRule[language], citation: null };
  return { name: rule.summary, citation: standard.citation };
}

/** The rule of an institution that is neither above nor beneath the caller's is not theirs to know by name. */
async function describeLocalRule({ db, caller, client: { language } }: Context, id: string): Promise<Description> {
  const isRelated = or(
    isAtOrAbove(localRules.institutionId, caller.institutionId),
    isAtOrBeneath(localRules.institutionId, caller.institutionId),
  );
  const [rule] = await db
    .select({ name: localRules.name, owner: institutions.name, standard: localRules.standard })
    .from(localRules)
    .innerJoin(institutions, eq(institutions.id, localRules.institutionId))
    .where(and(sql`${localRules.id}::text = ${id}`, isRelated));
  if (!rule) return { name: statisticsWords.othersRule[language], citation: null };
  return {
    name: word(statisticsWords.localRule, language, rule),
    citation: findStandard(rule.standard)?.citation ?? null,
  };
}
