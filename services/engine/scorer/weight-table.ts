/** The model's rows, packed for look-ups. Waiting on memory is most of the scorer's time, and a Map doubles that. */
import type { Feature } from "./features.ts";

export type WeightTable = {
  /** The slots of the features that the model knows, and the sum of their weights towards "unlawful". */
  look(features: readonly Feature[]): { found: number[]; sum: number };
  /** The sum of those slots' weights towards each standard. */
  towardsEach(found: readonly number[], standards: number): number[];
};

/** A slot is a feature, its weight, and where its pairs begin and end. */
const SLOT = 4;
const EMPTY = -1;
/** A pair is a weight, with the standard's index in its lowest byte. */
const INDEX_BITS = 8;

export function weightTable(rows: readonly (readonly number[])[]): WeightTable {
  const slots = new Int32Array(SLOT * 2 ** Math.ceil(Math.log2(rows.length * 1.5 + 1))).fill(EMPTY);
  const last = slots.length - SLOT;

  /** A feature is a hash already, and one that collides takes the next free slot. */
  function slotOf(feature: Feature): number {
    let slot = feature & last;
    while (slots[slot] !== feature && slots[slot] !== EMPTY) slot = (slot + SLOT) & last;
    return slot;
  }

  const listed: number[] = [];
  for (const [feature = EMPTY, weight = 0, ...naming] of rows) {
    slots.set([feature, weight, listed.length, listed.length + naming.length / 2], slotOf(feature));
    for (let at = 0; at < naming.length; at += 2)
      listed.push(((naming[at + 1] ?? 0) << INDEX_BITS) | (naming[at] ?? 0));
  }
  const pairs = Int32Array.from(listed);

  return {
    look(features) {
      const found: number[] = [];
      let sum = 0;
      for (const feature of features) {
        const slot = slotOf(feature);
        if (slots[slot] === EMPTY) continue;
        found.push(slot);
        sum += slots[slot + 1] ?? 0;
      }
      return { found, sum };
    },
    towardsEach(found, standards) {
      const sums = new Array<number>(standards).fill(0);
      for (const slot of found) {
        for (let at = slots[slot + 2] ?? 0, end = slots[slot + 3] ?? 0; at < end; at++) {
          const pair = pairs[at] ?? 0;
          const index = pair & ((1 << INDEX_BITS) - 1);
          sums[index] = (sums[index] ?? 0) + (pair >> INDEX_BITS);
        }
      }
      return sums;
    },
  };
}
