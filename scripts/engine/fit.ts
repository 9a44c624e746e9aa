import { type Family, familyOf } from "#engine/scorer/features.ts";
import { lengthFactor, type Model, softmax, WEIGHT_SCALE } from "#engine/scorer/model.ts";

/** A clause's features, and the standard that it breaks, if any. */
export type Row = { features: readonly string[]; standard: string | undefined };

const SEED = 1;
const FEWEST_SIGHTINGS = 3;
/** Hiding a share of the features at each step stops the model leaning on any one of them. */
const DROPOUT = 0.4;
const DETECTION = { epochs: 12, rate: 0.03, smallestWeight: 0.012 };
const NAMING = { epochs: 6, rate: 0.15, smallestWeight: 0.12 };

/** Concepts and rules say more than a run of characters does, so they learn faster. */
const EMPHASIS: Record<Family, number> = { gram: 1, concept: 1.5, rule: 2 };
/** How far a feature's rate also follows its lopsidedness between the classes (Wang and Manning's NB weighting). */
const LOPSIDEDNESS = 0.6;

/** A feature in the vocabulary: how often each class shows it, and its weights so far. */
type Entry = {
  name: string;
  lawful: number;
  unlawful: number;
  pace: number;
  weight: number;
  naming: Float32Array | undefined;
};
/** `value` is what each of its features counts for. */
type Tabulated = { entries: Entry[]; value: number; standard: string | undefined };

/** Fits both parts of the scorer by stochastic gradient descent. The same rows always give the same model. */
export function fit(examples: readonly Row[]): Model {
  const { rows, vocabulary } = tabulate(examples);
  const standards = [...new Set(rows.flatMap(({ standard }) => standard ?? []))].sort();
  const bias = fitDetection(rows, vocabulary);
  fitNaming(
    rows.filter(({ standard }) => standard),
    standards,
  );
  const whole = (weight: number): number => Math.round(weight * WEIGHT_SCALE) || 0;
  const kept = vocabulary.flatMap(({ name, weight, naming = [] }) => {
    const pairs = [...naming].flatMap((towards, index) =>
      Math.abs(towards) < NAMING.smallestWeight ? [] : [index, whole(towards)],
    );
    return pairs.length > 0 || Math.abs(weight) >= DETECTION.smallestWeight
      ? { name, row: [whole(weight), ...pairs] }
      : [];
  });
  return { standards, bias: whole(bias), features: kept.map(({ name }) => name), rows: kept.map(({ row }) => row) };
}

function tabulate(examples: readonly Row[]): { rows: Tabulated[]; vocabulary: Entry[] } {
  const seen = new Map<string, Entry>();
  const rows = examples.map(({ features, standard }) => ({
    standard,
    value: lengthFactor(features.length) / (1 - DROPOUT),
    entries: features.map((name) => {
      let entry = seen.get(name);
      if (!entry) {
        entry = { name, lawful: 0, unlawful: 0, pace: 1, weight: 0, naming: undefined };
        seen.set(name, entry);
      }
      entry[standard ? "unlawful" : "lawful"]++;
      return entry;
    }),
  }));
  const common = ({ lawful, unlawful }: Entry): boolean => lawful + 2 * unlawful > FEWEST_SIGHTINGS;
  return {
    rows: rows.map((row) => ({ ...row, entries: row.entries.filter(common) })),
    vocabulary: [...seen.values()].filter(common),
  };
}

/** Logistic regression on lawful against unlawful. Sets each feature's weight and returns the bias. */
function fitDetection(rows: readonly Tabulated[], vocabulary: readonly Entry[]): number {
  const total = (side: "lawful" | "unlawful"): number => vocabulary.reduce((sum, entry) => sum + entry[side], 0);
  const balance = total("lawful") / total("unlawful");
  for (const entry of vocabulary) {
    const lopsided = Math.abs(Math.log((balance * entry.unlawful + 1) / (entry.lawful + 1)));
    entry.pace = (EMPHASIS[familyOf(entry.name)] * (1 - LOPSIDEDNESS + LOPSIDEDNESS * Math.min(lopsided, 3))) ** 2;
  }
  let bias = 0;
  descend(rows, DETECTION, (entries, { value, standard }, rate) => {
    const score = entries.reduce((sum, { weight }) => sum + weight * value, bias);
    const step = rate * ((standard ? 1 : 0) - 1 / (1 + Math.exp(-score)));
    bias += step;
    for (const entry of entries) entry.weight += step * value * entry.pace;
  });
  return bias;
}

/** Multinomial regression over the standards, on unlawful rows alone. */
function fitNaming(rows: readonly Tabulated[], standards: readonly string[]): void {
  descend(rows, NAMING, (entries, { value, standard }, rate) => {
    const sums = standards.map(() => 0);
    const columns = entries.map((entry) => {
      entry.naming ??= new Float32Array(standards.length);
      for (let index = 0; index < sums.length; index++)
        sums[index] = (sums[index] ?? 0) + (entry.naming[index] ?? 0) * value;
      return { weights: entry.naming, emphasis: EMPHASIS[familyOf(entry.name)] };
    });
    softmax(sums).forEach((share, index) => {
      const step = rate * value * ((standards[index] === standard ? 1 : 0) - share);
      if (Math.abs(step) < 1e-4) return;
      for (const { weights, emphasis } of columns) weights[index] = (weights[index] ?? 0) + step * emphasis;
    });
  });
}

/** Visits the rows in shuffled order with a falling rate, each time with some of their features hidden. */
function descend(
  rows: readonly Tabulated[],
  { epochs, rate }: typeof DETECTION,
  update: (entries: Entry[], row: Tabulated, rate: number) => void,
): void {
  const random = seededRandom(SEED);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const shuffled = rows.map((row) => ({ row, order: random() })).sort((a, b) => a.order - b.order);
    for (const { row } of shuffled) {
      const shown = row.entries.filter(() => random() >= DROPOUT);
      update(shown, row, rate * (1 - epoch / epochs));
    }
  }
}

function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
