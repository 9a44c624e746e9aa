/** What one measure adds to each count. */

import type { Decision, FindingRisk } from "#contract/common/findings.ts";
import {
  COUNTS,
  type Count,
  type Facet,
  FINDING_FACETS,
  MEASURE_FACETS,
} from "#contract/reporting/measure-counts/values.ts";
import type { CountedFinding } from "#schema/reporting/measure-counts.ts";
import type { Measure } from "./definition.ts";

/** `numbers` are in the order of `COUNTS`. */
export type Share = { column: Facet | "total"; key: string; numbers: number[] };

export function sharesOf(measure: Measure): Share[] {
  const { state, stage, findings, isChecked, faults } = measure;
  const isInForce = state !== null && stage === "in-force";
  const numbers = listed({
    measures: state !== null,
    ...(state && { [state]: true }),
    ...countFindings(findings),
    inForce: isInForce,
    inForceReviewed: isInForce && state === "reviewed",
    checked: isChecked,
    ...countFaults(faults),
  });
  const ofMeasure = MEASURE_FACETS.flatMap((column) =>
    state === null || measure[column] === null ? [] : { column, key: String(measure[column]), numbers },
  );
  const ofFindings = FINDING_FACETS.flatMap((column) =>
    Array.from(new Set([...findings, ...faults].map((finding) => finding[column])), (key) => {
      const hasKey = (finding: CountedFinding): boolean => finding[column] === key;
      const counted = { ...countFindings(findings.filter(hasKey)), ...countFaults(faults.filter(hasKey)) };
      return { column, key, numbers: listed(counted) };
    }),
  );
  return [{ column: "total", key: "", numbers }, ...ofMeasure, ...ofFindings];
}

type Counted = Partial<Record<Count, number | boolean>>;

function listed(counted: Counted): number[] {
  return COUNTS.map((count) => Number(counted[count] ?? 0));
}

function countFaults(faults: readonly CountedFinding[]): Counted {
  const at = (risk: FindingRisk): number => faults.filter(({ findingRisk }) => findingRisk === risk).length;
  return { faulted: faults.length > 0, faultsHigh: at("high"), faultsMedium: at("medium"), faultsLow: at("low") };
}

function countFindings(findings: readonly CountedFinding[]): Counted {
  const having = (wanted: Decision): number => findings.filter(({ decision }) => decision === wanted).length;
  return {
    confirmed: having("confirmed") > 0,
    suspected: having("confirmed") === 0 && having("suspected") > 0,
    confirmedFindings: having("confirmed"),
    suspectedFindings: having("suspected"),
    rejectedFindings: having("rejected"),
  };
}

export function addInto(sums: number[], numbers: readonly number[], sign: 1 | -1 = 1): number[] {
  // By position, since a page comes here for tens of thousands of numbers and an iterator allocates for each.
  for (let at = 0; at < numbers.length; at++) sums[at] = (sums[at] ?? 0) + sign * (numbers[at] ?? 0);
  return sums;
}
