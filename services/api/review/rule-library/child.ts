// The process in which a rule is tried, since cutting a long text into clauses would hold up every other request.
import type { DocumentKind } from "#contract/common/findings.ts";
import type { Block } from "#contract/common/structured-text.ts";
import { type Finding, type LocalRule, withLocalFindings } from "#engine/index.ts";
import { serveTasks } from "#platform/sandbox/child.ts";

export type TrialTask = { blocks: Block[]; kind: DocumentKind; rule: LocalRule };

serveTasks(
  async ({ blocks, kind, rule }: TrialTask): Promise<Finding[]> => withLocalFindings([], blocks, kind, [rule]),
);
