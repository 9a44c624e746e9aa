import { type Block, plainText, type Span } from "#contract/common/structured-text.ts";
import { clausesOf } from "../structure/clauses.ts";
import { type Check, checkEfficiency } from "./check.ts";

export { EFFICIENCY_RULES } from "./rules/index.ts";

/** Where each clause of a text stands, and what the checklist says of them. */
export type Survey = { clauses: (Span & { location: string })[]; checks: Check[] };

export function surveyText(blocks: readonly Block[]): Survey {
  const clauses = clausesOf(blocks);
  return {
    clauses: clauses.map(({ start, end, location }) => ({ start, end, location })),
    checks: checkEfficiency(clauses, plainText(blocks)),
  };
}
