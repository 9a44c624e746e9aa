import { describe, expect, it } from "vitest";
import {
  DEFAULT_WEIGHTS,
  FEWEST_CHECKED,
  indexOf,
  periodBefore,
  ranked,
} from "#contract/reporting/fairness-index/values.ts";

const NOTHING = {
  ...{ reviewed: 0, checked: 0, high: 0, medium: 0, low: 0 },
  ...{ orders: 0, rectified: 0, onTime: 0, units: 1, activeUnits: 1 },
};
const scoreOf = (inputs) => indexOf({ ...NOTHING, ...inputs }, DEFAULT_WEIGHTS)?.score;

/** A thousand regions, each under its own weights, and the same on every run. */
const CASES = (() => {
  let state = 2026;
  const upTo = (most) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % (most + 1);
  };
  return Array.from({ length: 1000 }, () => {
    const size = [3, 30, 3000][upTo(2)];
    const [checked, orders, units] = [FEWEST_CHECKED + upTo(size), upTo(size), 1 + upTo(size)];
    const rectified = upTo(orders);
    const [first, second, third] = [upTo(100), upTo(100), upTo(100)].sort((a, b) => a - b);
    const [low, medium, high] = [1 + upTo(99), 1 + upTo(99), 1 + upTo(99)].sort((a, b) => a - b);
    return {
      inputs: {
        ...{ reviewed: checked + upTo(size), checked, high: upTo(size), medium: upTo(size), low: upTo(size) },
        ...{ orders, rectified, onTime: upTo(rectified), units, activeUnits: upTo(units) },
      },
      weights: {
        ...{ compliance: first, rectification: second - first, timeliness: third - second, coverage: 100 - third },
        ...{ high, medium, low },
      },
    };
  });
})();

/** What adding these counts does to the score of each case. */
function effectsOf(added) {
  return CASES.map(({ inputs, weights }) => {
    const after = Object.fromEntries(Object.entries(inputs).map(([name, count]) => [name, count + (added[name] ?? 0)]));
    return indexOf(after, weights).score - indexOf(inputs, weights).score;
  });
}

describe("whatever the region and the weights", () => {
  it("the score and its parts lie between 0 and 100", () => {
    const all = CASES.map(({ inputs, weights }) => indexOf(inputs, weights));
    expect(
      all.flatMap(({ score, parts }) => [score, ...Object.values(parts)]).filter((each) => !(each >= 0 && each <= 100)),
    ).toEqual([]);
  });

  it.each([
    ["a supervisor finds nothing in more measures", { reviewed: 3, checked: 3 }],
    ["a new institution begins to review", { reviewed: 1, units: 1, activeUnits: 1 }],
    ["an order is rectified on time", { orders: 1, rectified: 1, onTime: 1 }],
    ["an overdue order is rectified at last", { rectified: 1 }],
    ["a high risk turns out to be low", { high: -1, low: 1 }],
  ])("it never falls when %s", (_, added) => {
    expect(Math.min(...effectsOf(added))).toBeGreaterThanOrEqual(0);
    expect(Math.max(...effectsOf(added))).toBeGreaterThan(0);
  });

  it.each([
    ["a problem is confirmed", { low: 1 }],
    ["an order becomes overdue", { orders: 1 }],
    ["a new institution reviews nothing", { units: 1 }],
  ])("it never rises when %s", (_, added) => {
    expect(Math.max(...effectsOf(added))).toBeLessThanOrEqual(0);
    expect(Math.min(...effectsOf(added))).toBeLessThan(0);
  });

  it("uploads that nobody checks neither lower it nor bury a problem", () => {
    expect(new Set(effectsOf({ reviewed: 10_000 }))).toEqual(new Set([0]));
  });

  it("a region would never have done worse without its problems and orders", () => {
    for (const { inputs, weights } of CASES) {
      const clean = { ...inputs, high: 0, medium: 0, low: 0, orders: 0, rectified: 0, onTime: 0 };
      expect(indexOf(clean, weights).score).toBeGreaterThanOrEqual(indexOf(inputs, weights).score);
    }
  });
});

it("gives no score, and not zero or full marks, where too little was checked", () => {
  expect(indexOf({ ...NOTHING, reviewed: 5000, checked: 4 }, DEFAULT_WEIGHTS)).toBeNull();
});

it("trusts a small sample less, for good and for ill", () => {
  expect([scoreOf({ checked: 5 }), scoreOf({ checked: 500 })]).toEqual([94.1, 99.8]);
  expect([scoreOf({ checked: 5, high: 5 }), scoreOf({ checked: 500, high: 500 })]).toEqual([84.1, 75.2]);
});

it("gives equal scores one rank, and no rank without a score", () => {
  const rows = ranked([70, null, 90, 0, 90].map((score) => ({ score })));
  expect(rows.map(({ score, rank }) => `${rank}: ${score}`)).toEqual(["1: 90", "1: 90", "3: 70", "4: 0", "null: null"]);
});

it("compares a first quarter with the last of the year before, and a year with a year", () => {
  expect([1, 3, null].map((quarter) => periodBefore({ year: 2026, quarter }))).toEqual([
    { year: 2025, quarter: 4 },
    { year: 2026, quarter: 2 },
    { year: 2025, quarter: null },
  ]);
});
