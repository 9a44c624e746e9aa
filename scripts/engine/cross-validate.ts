import { parseArgs } from "node:util";
import { judge } from "#engine/judge.ts";
import { scorerOf } from "#engine/scorer/model.ts";
import { observeExample, readExamples } from "./examples.ts";
import { fit } from "./fit.ts";

const FOLDS = 4;

const { values: options } = parseArgs({ options: { misses: { type: "boolean", default: false } } });
const examples = readExamples().map(observeExample);
const files = [...new Set(examples.map(({ file }) => file))];

// Whole files are held out, because clauses written together resemble each other.
const results = Array.from({ length: FOLDS }, (_, fold) => {
  const heldOut = ({ file }: { file: string }) => files.indexOf(file) % FOLDS === fold;
  const scorer = scorerOf(fit(examples.filter((example) => !heldOut(example))));
  return examples.filter(heldOut).map((example) => {
    const setting = { kind: example.kind, clauseCount: example.sentences.length, scorer };
    return { ...example, verdicts: example.sentences.flatMap((sentence) => judge(sentence, setting) ?? []) };
  });
}).flat();

type Result = (typeof results)[number];

function report(name: string, among: readonly Result[], counts: (result: Result) => boolean): void {
  const count = among.filter(counts).length;
  console.log(`${name}: ${count}/${among.length} (${((100 * count) / among.length).toFixed(1)}%)`);
}

const flagged = ({ verdicts }: Result) => verdicts.length > 0;
const unlawful = results.filter(({ standard }) => standard);
const foundInPolicies = unlawful.filter((result) => flagged(result) && result.kind === "policy");

if (options.misses) {
  for (const result of results.filter((each) => flagged(each) !== Boolean(each.standard))) {
    console.log([result.file, result.label, result.verdicts[0]?.matches[0]?.rule.id ?? "-", result.text].join("\t"));
  }
}
report("Unlawful clauses found", unlawful, flagged);
report("  of those in policies, right category", foundInPolicies, ({ verdicts, standard }) =>
  verdicts.some((verdict) => verdict.standard.category === standard?.category),
);
report("  of those in policies, right standard", foundInPolicies, ({ verdicts, standard }) =>
  verdicts.some((verdict) => verdict.standard === standard),
);
report(
  "Lawful look-alikes flagged",
  results.filter(({ label }) => label === "lawful"),
  flagged,
);
report(
  "Ordinary clauses flagged",
  results.filter(({ label }) => label === "ordinary"),
  flagged,
);
