import { expect, test } from "vitest";
import model from "#engine/scorer/model.generated.json";
import { observeExample, parseExample, readExamples } from "../../../scripts/engine/examples.ts";
import { fit } from "../../../scripts/engine/fit.ts";

test("the shipped model is what the rules and the training clauses give (npm run train)", () => {
  // Compared as a boolean, since a difference between two models is too long to print.
  expect(JSON.stringify(fit(readExamples().map(observeExample))) === JSON.stringify(model)).toBe(true);
});

test("a faulty training line is refused with its place", () => {
  expect(() => parseExample("a.tsv", "measures-99-1\tpolicy\t条款。", 7)).toThrow("a.tsv, line 7: unknown label");
  expect(() => parseExample("a.tsv", "lawful 条款。", 8)).toThrow("a.tsv, line 8: expected label, kind and text");
});
