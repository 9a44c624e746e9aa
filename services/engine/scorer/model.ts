import type { Feature } from "./features.ts";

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

export type Assessment = {
  /** The log-odds that the clause is unlawful. */
  score: number;
  /** How well each standard fits, as shares of 1. Worked out on demand, since few clauses need it. */
  fits: () => Map<string, number>;
};

export type Scorer = (features: Iterable<Feature>) => Assessment;

export function scorerOf({ standards, bias, rows: allRows }: Model): Scorer {
  const table = new Map(allRows.map((row) => [row[0], row]));
  return (features) => {
    const rows: number[][] = [];
    let sum = 0;
    for (const feature of features) {
      const row = table.get(feature);
      if (!row) continue;
      rows.push(row);
      sum += row[1] ?? 0;
    }
    const scale = lengthFactor(rows.length) / WEIGHT_SCALE;
    return { score: bias / WEIGHT_SCALE + sum * scale, fits: () => fitsOf(standards, rows, scale) };
  };
}

function fitsOf(standards: readonly string[], rows: readonly number[][], scale: number): Map<string, number> {
  const sums = new Float64Array(standards.length);
  for (const row of rows) {
    for (let at = 2; at < row.length; at += 2) {
      const index = row[at] ?? 0;
      sums[index] = (sums[index] ?? 0) + (row[at + 1] ?? 0) * scale;
    }
  }
  const shares = softmax([...sums]);
  return new Map(standards.map((id, index) => [id, shares[index] ?? 0]));
}

export function softmax(values: readonly number[]): number[] {
  const top = Math.max(...values);
  const powers = values.map((value) => Math.exp(value - top));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}
