import { citeStandards } from "#api/common/statutes/index.ts";
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle } from "#platform/http/binding.ts";
import { approveExemption, listExemptions, withdrawExemption } from "./exemptions.ts";
import { findingToSee, listRejected } from "./findings.ts";
import { CITABLE } from "./rule-text.ts";
import { listRules, ruleToSee, saveRule, switchRule } from "./rules.ts";
import { tryRule } from "./trial.ts";

const { ruleLibrary } = api;

export const ruleLibraryArea: Area = {
  handlers: [
    handle(ruleLibrary.rules, (paging, context) => listRules(context, paging)),
    handle(ruleLibrary.rule, ({ id }, context) => ruleToSee(context, id)),
    handle(ruleLibrary.standards, async () => CITABLE),
    handle(ruleLibrary.finding, async ({ id }, context) => {
      const finding = await findingToSee(context, id);
      return { ...finding, standard: (await citeStandards(context.db, [finding.standard]))(finding.standard) };
    }),
    handle(ruleLibrary.tryRule, (text, context) => tryRule(context, text)),
    handle(ruleLibrary.saveRule, (rule, context) => saveRule(context, rule)),
    handle(ruleLibrary.switchRule, ({ id, isOn }, context) => switchRule(context, id, isOn)),
    handle(ruleLibrary.rejected, (query, context) => listRejected(context, query)),
    handle(ruleLibrary.exemptions, (paging, context) => listExemptions(context, paging)),
    handle(ruleLibrary.approveExemption, (approval, context) => approveExemption(context, approval)),
    handle(ruleLibrary.withdrawExemption, ({ id }, context) => withdrawExemption(context, id)),
  ],
};
