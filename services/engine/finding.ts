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
  source: "rule" | "scorer";
  rule: string | null;
};
