import { expect, it } from "vitest";
import { termsOf } from "#api/reporting/public-portal/vocabulary.ts";
import { STANDARDS } from "#engine/index.ts";

it("has a term for every standard", () => {
  expect(STANDARDS.map(({ id }) => id).filter((id) => termsOf([[id, 1]]).length !== 1)).toEqual([]);
});

it("prefers an item's own term to its article's, and passes over anything that is no standard", () => {
  const counts = { "measures-19-1": 1, "measures-19-2": 2, "measures-19-3": 4, "measures-9-1": 0, 某公司: 9 };
  expect(termsOf(Object.entries(counts)).map(({ name, count }) => [name, count])).toEqual([
    ["落户奖励", 4],
    ["选择性奖补", 3],
  ]);
});
