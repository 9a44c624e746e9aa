/** A document's findings by problem, as one reader sees them, and deciding a whole problem. */
import { createHash } from "node:crypto";
import type { z } from "zod";
import { PICTURE_CHECK } from "#contract/common/findings.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { findingEndpoints } from "#contract/review/documents/finding-endpoints.ts";
import { groupIntoProblems, type Problem } from "#contract/review/documents/problems.ts";
import { SECTIONS, type Section } from "#contract/review/documents/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { authorOf, isDeleted } from "./corrections.ts";
import { changeFindings, decideFindings } from "./decisions.ts";
import { exemptionStates } from "./exemptions.ts";
import { type Listed, listFindings } from "./findings.ts";
import { changesIn, correctionLockIn, historiesOf, isReviewing, lockIn } from "./history.ts";
import type { Document } from "./visibility.ts";

export type Member = Listed & {
  section: Section;
  version: number;
  canCorrect: boolean;
  isOwn: boolean;
  isUndoable: boolean;
};
export type KeyedProblem = Problem<Member> & { key: string; number: number; section: Section };

/** In the order of the screen. */
export async function problemsOf(db: Database, caller: Caller, document: Document): Promise<KeyedProblem[]> {
  const listed = await listFindings(db, document.id);
  const histories = await historiesOf(
    db,
    listed.map(({ id }) => id),
  );
  const exemptions = await exemptionStates(db, caller.institutionId, histories);
  const person = { institutionId: caller.institutionId, isReviewers: await isReviewing(db, caller, document) };
  const members = listed.map((finding): Member => {
    const history = histories.get(finding.id) ?? [];
    const isOpenToCaller = !lockIn(history, person, document);
    const kind = finding.source === "check" ? "checks" : "clauses";
    const isSetAside = exemptions.get(finding.id) === "set-aside";
    return {
      ...finding,
      section: isDeleted(finding, history) ? "deleted" : isSetAside ? "set-aside" : kind,
      version: changesIn(history).length,
      canCorrect: !correctionLockIn(history, person, document),
      isOwn: isOpenToCaller && authorOf(finding, history) === caller.userId,
      // Nobody suspected an added finding, so undoing a whole problem leaves it confirmed.
      isUndoable: isOpenToCaller && finding.decidedById === caller.userId && finding.source !== "reviewer",
    };
  });
  // The check on pictures only borrows a standard, and must not be decided unseen along with that standard's checks.
  const groupsOf = (section: Section, isPictures: boolean): Omit<KeyedProblem, "number">[] =>
    groupIntoProblems(
      members.filter((member) => member.section === section && (member.rule === PICTURE_CHECK) === isPictures),
    ).map((each) => ({ ...each, section, key: `${section}-${each.standard.id}${isPictures ? "-pictures" : ""}` }));
  const problems = SECTIONS.flatMap((section) => [...groupsOf(section, false), ...groupsOf(section, true)]);
  return problems.map((problem, index) => ({ ...problem, number: index + 1 }));
}

export function versionOfProblem({ findings }: KeyedProblem): string {
  return digestOf(findings.map(({ id, version }) => `${id} ${version}`));
}

export function digestOf(lines: readonly string[]): string {
  return createHash("sha256").update(lines.join("\n")).digest("base64url").slice(0, 16);
}

export function decideProblem(
  context: Context,
  { id, problem: key, version, ...verdict }: z.output<typeof findingEndpoints.decideProblem.input>,
): Promise<void> {
  return changeFindings(context, id, async (document) => {
    const problem = (await problemsOf(context.db, context.caller, document)).find((each) => each.key === key);
    if (!problem || versionOfProblem(problem) !== version) throw new Refusal(notice("finding.problemChanged"));
    const chosen = problem.findings.filter(({ decision, isUndoable }) =>
      verdict.decision === "suspected" ? isUndoable : decision === "suspected",
    );
    await decideFindings(context, id, new Map(chosen.map((finding) => [finding.id, finding.version])), verdict);
  });
}
