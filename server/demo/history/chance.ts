/** Seeded, so that every demo tells the same story. */
export type Chance = {
  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number;
  happens(probability: number): boolean;
  pick<T>(values: readonly T[]): T;
};

const MODULUS = 2_147_483_647;

export function seededChance(seed: number): Chance {
  let state = seed;
  function fraction(): number {
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  }
  const between: Chance["between"] = (least, most) => least + Math.floor(fraction() * (most - least + 1));
  return {
    between,
    happens: (probability) => fraction() < probability,
    pick(values) {
      const value = values[between(0, values.length - 1)];
      if (value === undefined) throw new Error("There is nothing to pick from");
      return value;
    },
  };
}
