import type { Category, FindingRisk } from "#contract/values/review.ts";
import type { Span } from "#contract/values/structured-text.ts";

export type Finding = Span & {
  quote: string;
  location: string;
  standard: string;
  furtherStandards: string[];
  category: Category;
  risk: FindingRisk;
  reason: string;
  suggestion: string;
  /** The words that could stand in place of the whole quote, where a rule can mend it safely. */
  rewrite: string | null;
  source: "rule" | "scorer";
  rule: string | null;
};
