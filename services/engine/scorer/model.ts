import type { Feature } from "./features.ts";
import { weightTable } from "./weight-table.ts";

/** What `npm run train` writes. Weights are whole numbers of 1/`WEIGHT_SCALE`, to keep the file small. */
export type Model = {
  /** The standards that the scorer can name. */
  standards: string[];
  bias: number;
  /** Each is a feature, its weight towards "unlawful", then pairs of an index into `standards` and a weight towards it. */
  rows: number[][];
};

export const WEIGHT_SCALE = 1000;

const TYPICAL_FEATURES = 100;
const FEWEST_FEATURES = 40;

/** Keeps a long clause from scoring high by length alone. */
export function lengthFactor(features: number): number {
  return Math.sqrt(TYPICAL_FEATURES / Math.max(features, FEWEST_FEATURES));
}

/** How well a standard fits, as a share of 1. */
export type Fits = (standard: string) => number;

export type Assessment = {
  /** The log-odds that the clause is unlawful. */
  score: number;
  /** Worked out on demand, since few clauses need it. */
  fits: () => Fits;
};

export type Scorer = (features: readonly Feature[]) => Assessment;

export function scorerOf({ standards, bias, rows }: Model): Scorer {
  const table = weightTable(rows);
  const places = new Map(standards.map((id, index) => [id, index]));
  return (features) => {
    const { found, sum } = table.look(features);
    const scale = lengthFactor(found.length) / WEIGHT_SCALE;
    function fits(): Fits {
      const shares = softmax(table.towardsEach(found, standards.length).map((weight) => weight * scale));
      return (standard) => shares[places.get(standard) ?? standards.length] ?? 0;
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
