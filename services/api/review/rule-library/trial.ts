/** Shows what a rule would match in the documents that its author may see. */
import { and, desc, inArray } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { loadParts, visibleTo } from "#api/review/documents/index.ts";
import { DOCUMENT_KINDS } from "#contract/common/findings.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { RuleText, Trial } from "#contract/review/rule-library/endpoints.ts";
import { TRIAL_LIMITS } from "#contract/review/rule-library/values.ts";
import { type Finding, type LocalRule, standardsFor } from "#engine/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { programPath } from "#platform/package-files.ts";
import { openSandbox } from "#platform/sandbox/index.ts";
import { documents } from "#schema/review/documents.ts";
import type { TrialTask } from "./child.ts";
import { parseRule } from "./rule-text.ts";

/** Each trial has a process of its own, so one person gets one at a time, and a server only a few. */
const MOST_AT_ONCE = 4;
const usersTrying = new Set<string>();

export async function tryRule(context: Context, text: RuleText): Promise<Trial> {
  const { userId } = context.caller;
  const rule = { ...parseRule(text), id: "", owner: "" };
  if (usersTrying.has(userId) || usersTrying.size >= MOST_AT_ONCE) throw new Refusal(notice("rule.trialBusy"));
  usersTrying.add(userId);
  const trial = await runTrial(context, rule).finally(() => usersTrying.delete(userId));
  await audit(context, "view", notice("audit.ruleTried", { read: trial.read }));
  return trial;
}

async function runTrial({ db, caller, settings, log }: Context, rule: LocalRule): Promise<Trial> {
  const { seconds, characters, clausesShown } = TRIAL_LIMITS;
  const deadline = Date.now() + seconds * 1000;
  const kinds = DOCUMENT_KINDS.filter((kind) => standardsFor(kind).some(({ id }) => id === rule.standard));
  const isEligible = and(visibleTo(caller), inArray(documents.kind, kinds));
  const newest = await db
    .select({ documentId: documents.id, title: documents.title, kind: documents.kind })
    .from(documents)
    .where(isEligible)
    .orderBy(desc(documents.createdAt))
    .limit(TRIAL_LIMITS.documents);
  const trial: Trial = {
    read: 0,
    eligible: await db.$count(documents, isEligible),
    documents: 0,
    clauses: 0,
    shown: [],
  };

  const limits = { quietSeconds: seconds, totalSeconds: seconds, memoryMegabytes: settings.ANALYSIS_MEMORY_MB };
  const sandbox = openSandbox<TrialTask, never, Finding[]>(programPath("rule-trial"), limits);
  let charactersRead = 0;
  try {
    for (const { kind, ...document } of newest) {
      if (!kind || charactersRead >= characters || Date.now() >= deadline) break;
      const blocks = (await loadParts(db, document.documentId)).flatMap((part) => part.blocks);
      const outcome = await sandbox.run({ blocks, kind, rule });
      if (outcome.ended === "crashed") log.error("a rule's trial crashed", outcome.detail);
      if (outcome.ended !== "done" && trial.read === 0) throw new Refusal(notice("rule.trialFailed"));
      if (outcome.ended !== "done") break;
      const matches = outcome.result.map(({ location, quote }) => ({ ...document, location, quote }));
      charactersRead += blocks.reduce((sum, { text }) => sum + text.length, 0);
      trial.read++;
      trial.documents += Math.min(1, matches.length);
      trial.clauses += matches.length;
      trial.shown.push(...matches.slice(0, clausesShown - trial.shown.length));
    }
  } finally {
    sandbox.close();
  }
  return trial;
}
