import type { FindingRisk } from "#contract/common/findings.ts";

/** Every clause, place and company in a teaching case is made up. `key` is stored, and keeps its address stable. */
export type TeachingCase = {
  key: string;
  standard: string;
  risk: FindingRisk;
  title: string;
  quote: string;
  reason: string;
  suggestion: string;
  lesson: string;
};
