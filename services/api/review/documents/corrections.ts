/** Correcting a finding, and deleting one's own. Both are entries in its history, which keeps what was there before. */
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Assessment } from "#contract/review/documents/endpoints.ts";
import type { findingEndpoints } from "#contract/review/documents/finding-endpoints.ts";
import { splitSuggestion } from "#contract/review/documents/problems.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { findStandard } from "#engine/index.ts";
import type { Context } from "#platform/http/binding.ts";
import type { Correction } from "#schema/review/documents.ts";
import { carryForward } from "./carried-decisions.ts";
import { changeFindings, decide, getFinding, refuseIfStale } from "./decisions.ts";
import type { FindingRow } from "./findings.ts";
import { actorOf, addToHistory, correctionLockIn, type Entry, historiesOf, type NewEntry } from "./history.ts";

type CorrectionInput = z.output<typeof findingEndpoints.correct.input>;
type Deletion = z.output<typeof findingEndpoints.remove.input>;

/** It changes no decision. */
export async function correctFinding(context: Context, input: CorrectionInput): Promise<void> {
  const { db, caller } = context;
  const { findingId, version } = input;
  await changeFindings(context, (await getFinding(db, findingId)).documentId, async (document) => {
    const finding = await getFinding(db, findingId);
    const correction = correctionOf(finding, input);
    if (Object.keys(correction.before).length === 0) return;
    const history = (await historiesOf(db, [findingId])).get(findingId) ?? [];
    const entry: NewEntry = { ...(await actorOf(db, caller, document)), act: "corrected", reason: null, correction };
    const lock = correctionLockIn(history, entry, document);
    if (lock) throw new Refusal(notice("finding.correctionLocked", { institution: lock.institutionName }));
    refuseIfStale(entry, history, version);
    // An undecided check's risk is what tells an open question, which no statistic counts, from a figure.
    if (correction.before.risk && finding.source === "check" && finding.decision !== "confirmed")
      throw Refusal.ofField("risk", notice("finding.confirmCheckFirst"));

    await addToHistory(db, findingId, [entry]);
    if (entry.isReviewers) await carryForward(context, document, [finding], entry);
    const { location } = finding;
    await audit(context, "decision", notice("audit.finding.corrected", { location }), documentLink(document.id));
  });
}

function correctionOf(finding: FindingRow, given: Assessment): Correction {
  const standard = findStandard(given.standard);
  if (!standard) throw Refusal.ofField("standard", notice("finding.standardMissing"));
  const { before, after }: Correction = { before: {}, after: {} };
  function compare<Field extends keyof Assessment>(field: Field, was: Assessment, to: Partial<Assessment>): void {
    if (was[field] === given[field]) return;
    before[field] = was[field];
    to[field] = given[field];
  }
  for (const field of ["standard", "risk", "reason", "suggestion"] as const) compare(field, finding, after);
  if (after.standard) {
    after.category = standard.category;
    after.furtherStandards = finding.furtherStandards.filter((id) => id !== standard.id);
  }
  // The ready rewrite goes into the drafter's file, so it must not outlive the advice that offered it.
  const { offer } = splitSuggestion(finding.suggestion);
  if (after.suggestion !== undefined && !(offer && after.suggestion.includes(offer))) after.rewrite = null;
  return { before, after };
}

const DELETED_BY_AUTHOR = "补充人已删除此项";

/** Who added it. The first entry of an added finding is its author's confirmation. */
export function authorOf({ source }: Pick<FindingRow, "source">, history: readonly Entry[]): string | undefined {
  return source === "reviewer" ? history[0]?.userId : undefined;
}

export function isDeleted(
  finding: Pick<FindingRow, "source" | "rejection" | "decidedById">,
  history: readonly Entry[],
): boolean {
  return finding.rejection === DELETED_BY_AUTHOR && finding.decidedById === authorOf(finding, history);
}

/** It is recorded as a rejection, so that every risk, paper and later version drops the finding as it does any other. */
export async function deleteFinding(context: Context, { findingId, version }: Deletion): Promise<void> {
  const { db, caller } = context;
  const finding = await getFinding(db, findingId);
  await changeFindings(context, finding.documentId, async () => {
    const history = (await historiesOf(db, [findingId])).get(findingId) ?? [];
    if (authorOf(finding, history) !== caller.userId) throw new Refusal(notice("finding.notOwn"));
    await decide(context, { findingId, version, decision: "rejected", rejection: DELETED_BY_AUTHOR });
  });
}
