/** Which decision on each of a measure's clauses is the one that counts, and where its evidence lies. */
import { wordingOf } from "#api/review/documents/index.ts";
import { FINDING_RISKS, isOpenQuestion } from "#contract/common/findings.ts";
import { CHECK_STOPPED } from "#contract/oversight/work-orders/values.ts";
import { STANDARDS } from "#engine/standards/index.ts";
import type { CountedFinding } from "#schema/reporting/measure-counts.ts";
import type { Family } from "./definition.ts";

type Finding = Family["findings"][number];
type Order = Family["orders"][number];

export type Clause = Omit<CountedFinding, "findingRisk"> &
  Pick<Finding, "risk" | "source"> & {
    /** The same for the same words under the same standard, in a text and in its copies. */
    key: string;
    /** Tells apart the places where those words stand in one text, from 0. */
    occurrence: number;
    wasInForce: boolean;
  };

export function isCounted(clause: Clause): boolean {
  return clause.decision === "confirmed" || !isOpenQuestion(clause);
}

export function toCounted(clause: Clause): CountedFinding {
  const { category, standard, risk, decision, versionId, findingId, order, decidedInId } = clause;
  return { category, standard, findingRisk: risk, decision, versionId, findingId, order, decidedInId };
}

/** What institutions above decided on any of the measure's versions, on their copies and in work orders. */
export function rulingsOf(family: Family, isAbove: (id: string | null) => boolean): Clause[] {
  const all = family.documents.flatMap(({ id }) => findingsIn(family, id));
  const orders = family.orders.filter(({ issuerId, outcome }) => isAbove(issuerId) && outcome !== CHECK_STOPPED);
  return [
    ...all.filter(({ decision, decidedInId }) => decision !== "suspected" && isAbove(decidedInId)),
    ...orders.flatMap((order) => orderedClauses(family, order, all)),
  ];
}

/** One clause may have been confirmed in several versions, copies and orders. The index counts it once. */
export function faultsAmong(rulings: readonly Clause[]): Clause[] {
  const faults = rulings.filter(({ decision, wasInForce }) => decision === "confirmed" && wasInForce);
  return [...strongest(faults, ({ key }) => key).values()];
}

/** A version's clauses. What a supervisor decided on this text holds, whatever the unit made of the same clause. */
export function clausesOf(family: Family, versionId: string, rulings: readonly Clause[]): Clause[] {
  const placeOf = ({ key, occurrence }: Clause): string => `${occurrence} ${key}`;
  const own = findingsIn(family, versionId).map((clause) => [placeOf(clause), clause] as const);
  const overruling = rulings.filter((ruling) => ruling.versionId === versionId);
  return [...new Map([...own, ...strongest(overruling, placeOf)]).values()];
}

/** Of the rulings on one clause, a confirmation goes before a rejection, and then the worst risk goes first. */
function strongest(rulings: readonly Clause[], keyOf: (clause: Clause) => string): Map<string, Clause> {
  const rank = ({ decision, risk }: Clause): number =>
    decision === "confirmed" ? FINDING_RISKS.indexOf(risk) : FINDING_RISKS.length;
  const chosen = new Map<string, Clause>();
  for (const ruling of rulings.toSorted((a, b) => rank(a) - rank(b))) {
    const first = chosen.get(keyOf(ruling)) ?? ruling;
    // A unit cannot open a supervisor's copy, so an order that agrees with it is kept as evidence too.
    chosen.set(keyOf(ruling), { ...first, order: first.order ?? ruling.order });
  }
  return chosen;
}

function findingsIn(family: Family, documentId: string): Clause[] {
  const seen = new Map<string, number>();
  const text = textOf(family, documentId);
  return family.findings
    .filter((finding) => finding.documentId === documentId)
    .map((finding) => {
      const key = keyOf(finding);
      const occurrence = seen.get(key) ?? 0;
      seen.set(key, occurrence + 1);
      return { ...finding, ...text, key, occurrence, findingId: finding.id, order: null };
    });
}

function keyOf({ standard, quote }: Pick<Finding, "standard" | "quote">): string {
  return `${standard} ${wordingOf(quote)}`;
}

function textOf(family: Family, documentId: string | null): Pick<Clause, "versionId" | "wasInForce"> {
  const document = family.documents.find(({ id }) => id === documentId);
  return { versionId: document?.originalId ?? documentId, wasInForce: document?.stage !== "draft" };
}

/** An order keeps its findings and the stage that it found, so that the unit cannot undo them. */
function orderedClauses(family: Family, order: Order, known: readonly Clause[]): Clause[] {
  return order.findings.map((copy, place) => {
    const { standard, category } = standardOf(family, copy);
    return {
      ...textOf(family, order.documentId),
      ...(order.documentStage && { wasInForce: order.documentStage === "in-force" }),
      ...{ standard, category, risk: copy.risk, source: "reviewer", decision: "confirmed" },
      key: keyOf({ standard, quote: copy.quote }),
      occurrence: known.find(({ findingId }) => findingId === copy.id)?.occurrence ?? 0,
      findingId: null,
      order: { id: order.id, place },
      decidedInId: order.issuerId,
    };
  });
}

/** An order's copy names its standard by the citation alone, which a few standards share. */
function standardOf(family: Family, copy: Order["findings"][number]): Pick<Clause, "standard" | "category"> {
  const cited = STANDARDS.filter(({ citation }) => citation === copy.citation);
  const source = family.findings.find(
    ({ id, quote, standard }) => id === copy.id || (quote === copy.quote && cited.some((each) => each.id === standard)),
  );
  return { standard: source?.standard ?? cited[0]?.id ?? "", category: source?.category ?? cited[0]?.category ?? "" };
}
