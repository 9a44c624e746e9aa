import type { ChecklistItem } from "#contract/knowledge/chat/efficiency.ts";
import type { Excuse, Sign } from "../rules/rule.ts";

/** One practice on the checklist. No scorer stands behind these, so a sign must be enough by itself. */
export type EfficiencyRule = {
  id: string;
  item: ChecklistItem;
  /** The practice in a line of formal Chinese. */
  summary: string;
  signs: readonly Omit<Sign, "weak">[];
  excuses?: readonly Excuse[];
  /** Clears the clause when it stands in it, in a sentence beside it, or in the headings and stem above it. */
  unlessNear?: RegExp;
  /** The practice is itself the lifting of a duty, which the engine's stance would take for a safeguard. */
  isWaiver?: true;
  /** Both in formal Chinese. The reason has {words} for the offending words. */
  reason: string;
  suggestion: string;
  /** Both lists run as tests. */
  flagged: readonly string[];
  clean: readonly string[];
};
