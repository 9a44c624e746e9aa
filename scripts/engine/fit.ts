import { type Family, type Feature, familyOf } from "#engine/scorer/features.ts";
import { lengthFactor, type Model, softmax, WEIGHT_SCALE } from "#engine/scorer/model.ts";
import type { ObservedExample } from "./examples.ts";

const SEED = 1;
const FEWEST_SIGHTINGS = 2;
/** Hiding a share of the features at each step stops the model leaning on any one of them. */
const DROPOUT = 0.4;
const DETECTION = { epochs: 30, rate: 0.02 };
const NAMING = { epochs: 10, rate: 0.12, smallestWeight: 0.1 };

/** Concepts and rules say more than a run of characters does, so they learn faster. */
const EMPHASIS: Record<Family, number> = { gram: 1, concept: 1.5, rule: 2 };
/** How far a feature's rate also follows its lopsidedness between the classes (Wang and Manning's NB weighting). */
const LOPSIDEDNESS = 0.6;

/** A feature in the vocabulary: how often each class shows it, and its weights so far. */
type Entry = {
  id: Feature;
  emphasis: number;
  lawful: number;
  unlawful: number;
  weight: number;
  naming?: Float64Array;
};
type Row = { features: Entry[]; standard: string | undefined };

/** Fits both parts of the scorer by stochastic gradient descent. The same examples always give the same model. */
export function fit(examples: readonly ObservedExample[]): Model {
  const { rows, vocabulary } = tabulate(examples);
  const standards = [...new Set(rows.flatMap(({ standard }) => standard ?? []))].sort();
  const bias = fitDetection(rows, vocabulary);
  fitNaming(
    rows.filter(({ standard }) => standard),
    standards,
  );
  const whole = (weight: number) => Math.round(weight * WEIGHT_SCALE) || 0;
  const weights = vocabulary.map(({ id, weight, naming = [] }) => {
    const pairs = [...naming].flatMap((towards, index) =>
      Math.abs(towards) < NAMING.smallestWeight ? [] : [index, whole(towards)],
    );
    return [id, whole(weight), ...pairs];
  });
  return { standards, bias: whole(bias), rows: weights };
}

function tabulate(examples: readonly ObservedExample[]): { rows: Row[]; vocabulary: Entry[] } {
  const seen = new Map<Feature, Entry>();
  const rows = examples.map(({ sentences, standard }) => ({
    standard: standard?.id,
    features: [...new Set(sentences.flatMap(({ features }) => features))].map((id) => {
      const feature = seen.get(id) ?? { id, emphasis: EMPHASIS[familyOf(id)], lawful: 0, unlawful: 0, weight: 0 };
      feature[standard ? "unlawful" : "lawful"]++;
      seen.set(id, feature);
      return feature;
    }),
  }));
  const common = ({ lawful, unlawful }: Entry) => lawful + unlawful >= FEWEST_SIGHTINGS;
  return {
    rows: rows.map((row) => ({ ...row, features: row.features.filter(common) })),
    vocabulary: [...seen.values()].filter(common),
  };
}

/** Logistic regression on lawful against unlawful. Sets each feature's weight and returns the bias. */
function fitDetection(rows: readonly Row[], vocabulary: readonly Entry[]): number {
  const total = (side: "lawful" | "unlawful") => vocabulary.reduce((sum, feature) => sum + feature[side], 0);
  const balance = total("lawful") / total("unlawful");
  const pace = ({ emphasis, lawful, unlawful }: Entry) =>
    (emphasis * (1 - LOPSIDEDNESS + LOPSIDEDNESS * Math.abs(Math.log((balance * (unlawful + 1)) / (lawful + 1))))) ** 2;
  let bias = 0;
  descend(rows, DETECTION, ({ features, standard }, value, rate) => {
    const score = features.reduce((sum, { weight }) => sum + weight * value, bias);
    const step = rate * ((standard ? 1 : 0) - 1 / (1 + Math.exp(-score)));
    bias += step;
    for (const feature of features) feature.weight += step * value * pace(feature);
  });
  return bias;
}

/** Multinomial regression over the standards, on unlawful rows alone. */
function fitNaming(rows: readonly Row[], standards: readonly string[]): void {
  descend(rows, NAMING, ({ features, standard }, value, rate) => {
    const columns = features.map((feature) => {
      feature.naming ??= new Float64Array(standards.length);
      return { weights: feature.naming, emphasis: feature.emphasis };
    });
    const shares = softmax(
      standards.map((_, index) => columns.reduce((sum, { weights }) => sum + (weights[index] ?? 0) * value, 0)),
    );
    shares.forEach((share, index) => {
      const step = rate * value * ((standards[index] === standard ? 1 : 0) - share);
      for (const { weights, emphasis } of columns) weights[index] = (weights[index] ?? 0) + step * emphasis;
    });
  });
}

/** Visits the rows in shuffled order with a falling rate. `value` is what each remaining feature counts for. */
function descend(
  rows: readonly Row[],
  { epochs, rate }: typeof DETECTION,
  update: (row: Row, value: number, rate: number) => void,
): void {
  const random = seededRandom(SEED);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const shuffled = rows.map((row) => ({ row, order: random() })).sort((a, b) => a.order - b.order);
    for (const { row } of shuffled) {
      const features = row.features.filter(() => random() >= DROPOUT);
      update({ ...row, features }, lengthFactor(row.features.length) / (1 - DROPOUT), rate * (1 - epoch / epochs));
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
