/** Reads a tender's facts, scoring and outline, and checks its figures. */
import type { DocumentKind } from "#contract/common/findings.ts";
import type { LocalLimits, ScoringGroup, ScoringItem, TenderFacts, TenderReading } from "#contract/common/tender.ts";
import type { HolidayYear } from "#contract/common/working-days/values.ts";
import type { Finding } from "../finding.ts";
import type { Structure } from "../structure/clauses.ts";
import { budgetOf, ceilingOf } from "./budget.ts";
import { checkFigures } from "./checklist.ts";
import { regimeOf } from "./checks/index.ts";
import { datesOf } from "./dates.ts";
import { outlineOf } from "./outline.ts";
import { agentOf, buyerOf, methodOf, projectOf, purchaseOf } from "./particulars.ts";
import { isTemplate, rowsOf } from "./rows.ts";
import { type Scheme, schemesOf } from "./scoring.ts";
import { statementsOf } from "./statements.ts";

/** What people know better: the text's facts where it was misread, their office's stricter limits, and new holidays. */
export type TenderOptions = {
  corrections?: Partial<TenderFacts>;
  limits?: LocalLimits;
  holidays?: readonly HolidayYear[];
};

const MOST_SHOWN = 60;

export function reviewTender(
  structure: Structure,
  source: string,
  suspected: readonly Finding[],
  { kind, corrections = {}, limits = {}, holidays = [] }: TenderOptions & { kind: DocumentKind },
): { tender: TenderReading; findings: Finding[] } {
  const rows = rowsOf(structure);
  const statements = statementsOf(rows);
  const own = statements.filter((statement) => !isTemplate(statement));
  const dates = datesOf(own);
  const [stated, ceiling] = [budgetOf(own), ceilingOf(own)];
  // Under the tendering law the estimate is seldom published, and the ceiling on bids stands for it.
  const budget = kind === "tender" && stated.total === undefined ? ceiling : stated;
  const project = projectOf(own);
  const read: TenderFacts = {
    project: project ?? null,
    buyer: buyerOf(own) ?? null,
    agent: agentOf(own) ?? null,
    method: methodOf(own) ?? null,
    purchase: purchaseOf(own, project) ?? null,
    budget: budget.total ?? null,
    offeredFrom: dates.offeredFrom?.value ?? null,
    offeredUntil: dates.offeredUntil?.value ?? null,
    deadline: dates.deadline?.value ?? null,
  };

  const facts = { ...read, ...corrections };
  const schemes = schemesOf(rows);
  const regime = regimeOf(kind, facts.method);
  const corrected = { total: facts.budget ?? undefined, lots: budget.lots };
  const { checklist, findings } = checkFigures(
    { source, statements, facts, regime, dates, budget: corrected, ceiling, schemes, limits, holidays },
    suspected,
  );
  return {
    tender: { facts: read, scoring: fullestOf(schemes), outline: outlineOf(structure.clauses, source), checklist },
    findings,
  };
}

function fullestOf(schemes: readonly Scheme[]): ScoringGroup[] {
  const sizeOf = ({ groups }: Scheme): number => groups.reduce((size, { items }) => size + 1 + items.length, 0);
  const [fullest] = schemes.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const shown = <Item extends ScoringItem>(items: readonly Item[]): Item[] =>
    items.filter(({ weight }) => weight > 0).slice(0, MOST_SHOWN);
  const itemOf = ({ name, weight, criteria, start }: ScoringItem): ScoringItem => ({ name, weight, criteria, start });
  return shown(fullest?.groups ?? []).map((group) => ({ ...itemOf(group), items: shown(group.items).map(itemOf) }));
}
