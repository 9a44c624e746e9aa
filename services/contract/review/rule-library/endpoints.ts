import { z } from "zod";
import { FINDING_RISKS } from "#contract/common/findings.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { standard } from "#contract/common/statutes/endpoints.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { done, id, line, moment, nothing, optional, pageOf, paging, prose, says, whole } from "#contract/fields.ts";
import { LONGEST_NOTE } from "../documents/values.ts";
import { RULE_LIBRARY } from "./values.ts";

const ofKeeper = { ...signedInJson, access: SUPERVISORS, menu: RULE_LIBRARY } as const;

const ruleText = z.object({
  name: line(40, "rule.nameMissing"),
  /** As typed: separated by white space, commas or semicolons. So are the excuses. */
  words: prose(LONGEST_NOTE, "rule.wordsMissing"),
  excuses: prose(LONGEST_NOTE).default(""),
  standard: line(60, "finding.standardMissing"),
  risk: z.enum(FINDING_RISKS, says("finding.riskMissing")),
  advice: prose(LONGEST_NOTE, "rule.adviceMissing"),
});
export type RuleText = z.output<typeof ruleText>;

/** `isOwn` is false for what is inherited from an institution above, which only that one can change. */
const kept = { id, institutionName: z.string(), isOwn: z.boolean(), standard };

const localRule = z.object({
  ...kept,
  name: z.string(),
  words: z.array(z.string()),
  excuses: z.array(z.string()),
  risk: z.enum(FINDING_RISKS),
  advice: z.string(),
  isOn: z.boolean(),
  version: z.number(),
  changedBy: z.string(),
  changedAt: moment,
});
export type LibraryRule = z.output<typeof localRule>;

const exemption = z.object({
  ...kept,
  /** Null unless the caller may see a document that has the clause. */
  clause: z.object({ documentId: id, quote: z.string() }).nullable(),
  reason: z.string(),
  approvedBy: z.string(),
  approvedAt: moment,
  withdrawnBy: z.string().nullable(),
  withdrawnAt: moment.nullable(),
});
export type Exemption = z.output<typeof exemption>;

const trial = z.object({
  /** How many documents were read, of those that the caller may see and that the standard applies to. */
  read: z.number(),
  eligible: z.number(),
  documents: z.number(),
  clauses: z.number(),
  /** The first of the clauses. */
  shown: z.array(z.object({ documentId: id, title: z.string(), location: z.string(), quote: z.string() })),
});
export type Trial = z.output<typeof trial>;

const sourceFinding = z.object({
  id,
  documentId: id,
  quote: z.string(),
  standard,
  risk: z.enum(FINDING_RISKS),
  suggestion: z.string(),
  rejection: z.string().nullable(),
});
export type SourceFinding = z.output<typeof sourceFinding>;

/** The latest rejection of a clause, and how often the clause was rejected. */
const rejectedClause = sourceFinding.extend({ times: z.number(), isExempt: z.boolean() });
export type RejectedClause = z.output<typeof rejectedClause>;

export const ruleLibraryEndpoints = endpoints({
  rules: { ...ofKeeper, path: "gs-rule/page", input: z.object(paging), output: pageOf(localRule) },
  rule: { ...ofKeeper, path: "gs-rule/getById", input: z.object({ id }), output: localRule },
  standards: { ...ofKeeper, path: "gs-rule/listStandards", input: nothing, output: z.array(standard) },
  /** The finding that a rule or an exemption starts from. */
  finding: { ...ofKeeper, path: "gs-rule/getFinding", input: z.object({ id }), output: sourceFinding },
  /** It saves nothing, and adds no finding. */
  tryRule: { ...ofKeeper, path: "gs-rule/try", input: ruleText, output: trial },
  saveRule: {
    ...ofKeeper,
    path: "gs-rule/save",
    once: true,
    input: ruleText.extend({
      /** Left out for a new rule. */
      id: optional(id),
      isOn: z.boolean().default(false),
      version: optional(whole(0, 1_000_000_000)),
      overwrite: z.boolean().default(false),
    }),
    output: z.object({ id }),
  },
  switchRule: { ...ofKeeper, path: "gs-rule/switch", input: z.object({ id, isOn: z.boolean() }), output: done },
  rejected: {
    ...ofKeeper,
    path: "gs-rule/pageRejected",
    /** `rule` is as the statistics name it. */
    input: z.object({ ...paging, rule: optional(line(100)) }),
    output: pageOf(rejectedClause),
  },
  exemptions: { ...ofKeeper, path: "gs-rule/pageExemptions", input: z.object(paging), output: pageOf(exemption) },
  approveExemption: {
    ...ofKeeper,
    path: "gs-rule/approveExemption",
    once: true,
    input: z.object({ findingId: id, reason: prose(LONGEST_NOTE, "finding.reasonMissing") }),
    output: z.object({ id }),
  },
  withdrawExemption: { ...ofKeeper, path: "gs-rule/withdrawExemption", input: z.object({ id }), output: done },
});
