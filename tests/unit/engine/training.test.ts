import { expect, test } from "vitest";
import { RULES } from "#engine/rules/index.ts";
import { scorerOf } from "#engine/scorer/model.ts";
import { MODELS } from "#engine/scorer/trained.ts";
import { observeExample, parseExample, readExamples, rowsOf } from "../../../scripts/engine/examples.ts";
import { fit } from "../../../scripts/engine/fit.ts";
import { totals } from "../../../scripts/engine/tally.ts";

test("training is repeatable, and learns what tells unseen clauses apart", () => {
  const examples = readExamples().filter(({ file }) => file.startsWith("flow-"));
  const [heldOut, studied] = [true, false].map((held) =>
    rowsOf(examples.filter(({ file }) => (file === "flow-1.tsv") === held).map(observeExample), []),
  );
  const model = fit(studied);
  expect(JSON.stringify(fit(studied)) === JSON.stringify(model)).toBe(true);
  const scorer = scorerOf(model);
  const right = heldOut.filter(({ features, standard }) => scorer(features).score > 0 === Boolean(standard));
  expect(right.length / heldOut.length).toBeGreaterThan(0.8);
});

test.each(Object.entries(MODELS))("the %s scorer leans on no rule that is gone (npm run train)", (_, { features }) => {
  const known = ["firm", "weak", ...RULES.map(({ id }) => id)].map((id) => `rule:${id}`);
  const leanedOn = features.filter((feature) => feature.startsWith("rule:"));
  expect(leanedOn.length).toBeGreaterThan(20);
  expect(known).toEqual(expect.arrayContaining(leanedOn));
});

test("a faulty training line is refused with its place", () => {
  expect(() => parseExample("a.tsv", "measures-99-1\tpolicy\t条款。", 7)).toThrow("a.tsv, line 7: unknown label");
  expect(() => parseExample("a.tsv", "lawful 条款。", 8)).toThrow("a.tsv, line 8: expected label, kind and text");
});

test("findings are scored by overlap with labels, and checks apart from them", () => {
  const label = (start, certainty) => ({ start, end: start + 20, certainty, standards: ["a"], topic: "other" });
  const finding = (start, rest) => ({ start, end: start + 20, source: "rule", risk: "low", rewrite: null, ...rest });
  const printed = totals([
    {
      labels: [label(0, "clear"), label(100, "clear"), label(200, "arguable")],
      findings: [
        finding(5, { standard: "a" }),
        finding(100, { source: "check" }),
        finding(200, { standard: "b" }),
        finding(215, { standard: "a" }),
      ],
    },
  ]);
  expect(printed).toContain("Clear violations found: 1/2");
  expect(printed).toContain("Findings that are right: 2/3");
  expect(printed).toContain("under a labelled standard: 1/2");
  expect(printed).toContain("median 1");
});
