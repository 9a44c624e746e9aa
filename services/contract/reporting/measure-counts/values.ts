/** What is counted of the measures, and the ways in which a count can be split. */
import { DECISIONS, REVIEW_OUTCOMES } from "#contract/common/findings.ts";

/** The stored roll-ups list their numbers in this order. */
export const COUNTS = [
  /** Every measure received. Each is in exactly one of the next four. */
  "measures",
  "reviewed",
  "partial",
  "failed",
  "pending",
  /** Measures with a confirmed finding, and those with none confirmed but some still undecided. No measure is in both. */
  "confirmed",
  "suspected",
  "confirmedFindings",
  "suspectedFindings",
  "rejectedFindings",
  /** Measures in force, and those of them that were read whole. */
  "inForce",
  "inForceReviewed",
  /** Measures in force that an institution above has cleared or found fault in, and those in which it found fault. */
  "checked",
  "faulted",
  /** The findings that it confirmed in them, by risk. A unit's own confirmations are never among these. */
  "faultsHigh",
  "faultsMedium",
  "faultsLow",
] as const;
export type Count = (typeof COUNTS)[number];
export type Tally = Record<Count, number>;

/** The counts that the index is made from. */
export const INDEXED_COUNTS = [
  "inForceReviewed",
  "checked",
  "faulted",
  "faultsHigh",
  "faultsMedium",
  "faultsLow",
] as const;
export type IndexedCount = (typeof INDEXED_COUNTS)[number];

export function faultsIn({ faultsHigh, faultsMedium, faultsLow }: Tally): number {
  return faultsHigh + faultsMedium + faultsLow;
}

export const FAULT_COUNTS = { high: "faultsHigh", medium: "faultsMedium", low: "faultsLow" } as const;

/** The numbers whose measures can be listed. `read` is `reviewed` and `partial` together. */
export const LISTED_COUNTS = [
  "measures",
  "read",
  "reviewed",
  "partial",
  "failed",
  "pending",
  "confirmed",
  "suspected",
  "confirmedFindings",
  "suspectedFindings",
  "rejectedFindings",
  ...INDEXED_COUNTS,
] as const;
export type ListedCount = (typeof LISTED_COUNTS)[number];

/** Which of a measure's clauses a list shows: those under one decision, or the faults that the index counts. */
export const CLAUSE_KINDS = [...DECISIONS, "faults"] as const;
export type ClauseKind = (typeof CLAUSE_KINDS)[number];

/** The clauses that a count rests on. One that is missing here rests on all of a measure's. */
export const CLAUSES_OF_COUNT: Partial<Record<ListedCount, ClauseKind>> = {
  confirmed: "confirmed",
  suspected: "suspected",
  confirmedFindings: "confirmed",
  suspectedFindings: "suspected",
  rejectedFindings: "rejected",
  faulted: "faults",
  faultsHigh: "faults",
  faultsMedium: "faults",
  faultsLow: "faults",
};

export function countsClauses(count: ListedCount): boolean {
  return count.endsWith("Findings") || count.startsWith("faults");
}

export const MEASURE_STATES = [...REVIEW_OUTCOMES, "pending"] as const;

/** Each measure has one key in each of these. */
export const MEASURE_FACETS = ["risk", "industry", "source", "level"] as const;

/** A measure has a key for each of its findings, and counts under it by those findings alone. */
export const FINDING_FACETS = ["category", "standard", "findingRisk"] as const;

export const FACETS = [...MEASURE_FACETS, ...FINDING_FACETS] as const;
export type Facet = (typeof FACETS)[number];

/** How a measure first reached us: from its own unit, as a file or as text; in a task; through a work order; or from its website. */
export const MEASURE_SOURCES = ["upload", "paste", "task", "work-order", "website"] as const;
export type MeasureSource = (typeof MEASURE_SOURCES)[number];

export function tallyOf(valueOfCount: (count: Count, position: number) => number): Tally {
  const at = (count: Count): number => valueOfCount(count, COUNTS.indexOf(count));
  return {
    measures: at("measures"),
    reviewed: at("reviewed"),
    partial: at("partial"),
    failed: at("failed"),
    pending: at("pending"),
    confirmed: at("confirmed"),
    suspected: at("suspected"),
    confirmedFindings: at("confirmedFindings"),
    suspectedFindings: at("suspectedFindings"),
    rejectedFindings: at("rejectedFindings"),
    inForce: at("inForce"),
    inForceReviewed: at("inForceReviewed"),
    checked: at("checked"),
    faulted: at("faulted"),
    faultsHigh: at("faultsHigh"),
    faultsMedium: at("faultsMedium"),
    faultsLow: at("faultsLow"),
  };
}

/** Of none, it is all zeros. */
export function addTallies(tallies: readonly Tally[]): Tally {
  return tallyOf((count) => tallies.reduce((sum, tally) => sum + tally[count], 0));
}

/** The measures in which a finding could be: the denominator of `confirmed` and `suspected`. */
export function readIn({ reviewed, partial }: Pick<Tally, "reviewed" | "partial">): number {
  return reviewed + partial;
}
