import type { DocumentKind } from "#contract/common/findings.ts";

/** Policies and tenders are worded so differently that each has a scorer of its own. */
export const FIELDS = ["policy", "solicitation"] as const;
export type Field = (typeof FIELDS)[number];

export function fieldOf(kind: DocumentKind): Field {
  return kind === "policy" ? "policy" : "solicitation";
}

/** What `npm run train` writes. Weights are whole numbers of 1/`WEIGHT_SCALE`, to keep the file small. */
export type Model = {
  /** The standards that the scorer can name. */
  standards: string[];
  bias: number;
  features: string[];
  /** For each feature, its weight towards "unlawful", then pairs of an index into `standards` and a weight towards it. */
  rows: number[][];
};

/** The score that a clause must pass, by what else speaks against it. */
export type Bars = { firmMatch: number; weakMatch: number; noMatch: number };

export const WEIGHT_SCALE = 200;

const TYPICAL_FEATURES = 100;
const FEWEST_FEATURES = 40;

/** Keeps a long clause from scoring high by length alone. */
export function lengthFactor(features: number): number {
  return Math.sqrt(TYPICAL_FEATURES / Math.max(features, FEWEST_FEATURES));
}

/** How well a standard fits, as a share of 1. */
export type Fits = (standard: string) => number;

type Assessment = {
  /** The log-odds that the clause is unlawful. */
  score: number;
  /** Worked out on demand, since few clauses need it. */
  fits: () => Fits;
};

export type Scorer = (features: readonly string[]) => Assessment;

export function scorerOf({ standards, bias, features: known, rows }: Model): Scorer {
  const table = new Map(known.map((feature, index) => [feature, rows[index] ?? []]));
  return (features) => {
    const scale = lengthFactor(features.length) / WEIGHT_SCALE;
    const sum = features.reduce((total, feature) => total + (table.get(feature)?.[0] ?? 0), 0);
    function fits(): Fits {
      const sums = standards.map(() => 0);
      for (const row of features.map((feature) => table.get(feature) ?? [])) {
        for (let at = 1; at < row.length; at += 2) {
          const index = row[at] ?? 0;
          sums[index] = (sums[index] ?? 0) + (row[at + 1] ?? 0) * scale;
        }
      }
      const shares = softmax(sums);
      return (standard) => shares[standards.indexOf(standard)] ?? 0;
    }
    return { score: bias / WEIGHT_SCALE + sum * scale, fits };
  };
}

export function softmax(values: readonly number[]): number[] {
  const top = Math.max(...values);
  const powers = values.map((value) => Math.exp(value - top));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}
