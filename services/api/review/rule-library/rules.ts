/** An institution's own rules and those that it inherits. Changing one touches no finding. */
import { and, desc, eq, or, type SQL } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { citeStandards } from "#api/common/statutes/index.ts";
import { getUser, isAtOrAbove } from "#api/identity/accounts/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { LibraryRule, ruleLibraryEndpoints } from "#contract/review/rule-library/endpoints.ts";
import { RULE_LIMITS, ruleLink } from "#contract/review/rule-library/values.ts";
import { only } from "#platform/database/index.ts";
import { type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { localRules } from "#schema/review/rule-library.ts";
import { parseRule } from "./rule-text.ts";

type Edit = z.output<typeof ruleLibraryEndpoints.saveRule.input>;
type Row = typeof localRules.$inferSelect;

/** What an institution above has not switched on is still its own business. */
function inLibraryOf({ institutionId }: Caller): SQL | undefined {
  return or(
    eq(localRules.institutionId, institutionId),
    and(isAtOrAbove(localRules.institutionId, institutionId), eq(localRules.isOn, true)),
  );
}

export async function listRules({ db, caller }: Context, paging: Paging, which?: SQL): Promise<Page<LibraryRule>> {
  const listed = and(inLibraryOf(caller), which);
  const rows = await db
    .select({ rule: localRules, institutionName: institutions.name })
    .from(localRules)
    .innerJoin(institutions, eq(institutions.id, localRules.institutionId))
    .where(listed)
    .orderBy(desc(eq(localRules.institutionId, caller.institutionId)), desc(localRules.createdAt))
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  const cite = await citeStandards(
    db,
    rows.map(({ rule }) => rule.standard),
  );
  const records = rows.map(({ rule, institutionName }) => ({
    ...rule,
    institutionName,
    isOwn: rule.institutionId === caller.institutionId,
    standard: cite(rule.standard),
    changedAt: rule.changedAt.toISOString(),
  }));
  return { records, total: await db.$count(localRules, listed) };
}

export async function ruleToSee(context: Context, id: string): Promise<LibraryRule> {
  const [rule] = (await listRules(context, { pageNum: 1, pageSize: 1 }, eq(localRules.id, id))).records;
  if (!rule) throw new Refusal(notice("record.notFound"));
  return rule;
}

async function ruleToChange({ db, caller }: Context, id: string): Promise<Row> {
  const [rule] = await db
    .select()
    .from(localRules)
    .where(and(eq(localRules.id, id), inLibraryOf(caller)))
    .for("update");
  if (!rule) throw new Refusal(notice("record.notFound"));
  if (rule.institutionId !== caller.institutionId) throw new Refusal(notice("rule.inherited"));
  return rule;
}

export function saveRule(context: Context, { id, isOn, version, overwrite, ...text }: Edit): Promise<{ id: string }> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const earlier = id ? await ruleToChange(context, id) : undefined;
    const rule = parseRule(text);
    if (earlier && version !== undefined && version !== earlier.version && !overwrite)
      throw Refusal.ofField("overwrite", notice("administration.changed"));
    const values = { ...rule, isOn, ...(await changeTo(context, earlier)) };
    const saved = only(
      earlier
        ? await db.update(localRules).set(values).where(eq(localRules.id, earlier.id)).returning()
        : await db
            .insert(localRules)
            .values({ ...values, institutionId: caller.institutionId })
            .returning(),
    );
    const logged = { name: rule.name, words: rule.words.length, excuses: rule.excuses.length };
    await audit(context, "change", notice("audit.ruleSaved", logged), ruleLink(saved.id));
    if (isOn !== (earlier?.isOn ?? false)) await noteSwitch(context, saved);
    return saved;
  });
}

export function switchRule(context: Context, id: string, isOn: boolean): Promise<void> {
  const { db } = context;
  return db.transaction(async () => {
    const rule = await ruleToChange(context, id);
    if (rule.isOn === isOn) return;
    const values = { isOn, ...(await changeTo(context, rule)) };
    await db.update(localRules).set(values).where(eq(localRules.id, id));
    await noteSwitch(context, { ...rule, isOn });
  });
}

async function changeTo(
  { db, caller }: Context,
  rule?: Row,
): Promise<Pick<Row, "version" | "changedBy" | "changedAt">> {
  const { displayName } = await getUser(db, caller.userId);
  return { version: rule ? rule.version + 1 : 0, changedBy: displayName, changedAt: new Date() };
}

/** Call it in the transaction that switched the rule, which its refusal undoes. */
async function noteSwitch(context: Context, { id, institutionId, name, isOn }: Row): Promise<void> {
  const most = RULE_LIMITS.switchedOn;
  const switchedOn = and(eq(localRules.institutionId, institutionId), eq(localRules.isOn, true));
  if (isOn && (await context.db.$count(localRules, switchedOn)) > most)
    throw new Refusal(notice("rule.tooManyOn", { most }));
  await audit(context, "change", notice(isOn ? "audit.ruleOn" : "audit.ruleOff", { name }), ruleLink(id));
}
