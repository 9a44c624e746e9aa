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

export function scorerOf({ standards, bias, rows }: Model): Scorer {
  // The rows end to end, each with its length in place of its feature. One block of memory is far quicker to read.
  const packed = new Int32Array(rows.reduce((length, row) => length + row.length, 0));
  const starts = new Map<Feature | undefined, number>();
  let end = 0;
  for (const row of rows) {
    starts.set(row[0], end);
    packed.set(row, end);
    packed[end] = row.length;
    end += row.length;
  }
  return (features) => {
    const found: number[] = [];
    let sum = 0;
    for (const feature of features) {
      const start = starts.get(feature);
      if (start === undefined) continue;
      found.push(start);
      sum += packed[start + 1] ?? 0;
    }
    const scale = lengthFactor(found.length) / WEIGHT_SCALE;
    return { score: bias / WEIGHT_SCALE + sum * scale, fits: () => fitsOf(standards, packed, found, scale) };
  };
}

function fitsOf(
  standards: readonly string[],
  packed: Int32Array,
  starts: readonly number[],
  scale: number,
): Map<string, number> {
  const sums = new Float64Array(standards.length);
  for (const start of starts) {
    const end = start + (packed[start] ?? 0);
    for (let at = start + 2; at < end; at += 2) {
      const index = packed[at] ?? 0;
      sums[index] = (sums[index] ?? 0) + (packed[at + 1] ?? 0) * scale;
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
