import type { Category, FindingRisk } from "#contract/common/findings.ts";
import type { Span } from "#contract/common/structured-text.ts";

export type Finding = Span & {
  quote: string;
  location: string;
  standard: string;
  furtherStandards: string[];
  category: Category;
  risk: FindingRisk;
  reason: string;
  suggestion: string;
  /** The words that could stand in place of the whole quote: empty to delete it, and null if only the drafter can say. */
  rewrite: string | null;
  source: "rule" | "scorer" | "check";
  rule: string | null;
};
