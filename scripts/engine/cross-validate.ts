import { parseArgs } from "node:util";
import { judge } from "#engine/judge.ts";
import { scorerOf } from "#engine/scorer/model.ts";
import { observeExample, readExamples } from "./examples.ts";
import { fit } from "./fit.ts";

const FOLDS = 4;
const CLAUSES_IN_LONG_TEXT = 200;

const { values: options } = parseArgs({ options: { misses: { type: "boolean", default: false } } });
const examples = readExamples().map(observeExample);
const files = [...new Set(examples.map(({ file }) => file))];

// Whole files are held out, because clauses written together resemble each other.
const results = Array.from({ length: FOLDS }, (_, fold) => {
  const heldOut = ({ file }: { file: string }) => files.indexOf(file) % FOLDS === fold;
  const scorer = scorerOf(fit(examples.filter((example) => !heldOut(example))));
  return examples.filter(heldOut).map((example) => {
    const verdictsAmong = (clauseCount: number) =>
      example.sentences.flatMap((sentence) => judge(sentence, { kind: example.kind, clauseCount, scorer }) ?? []);
    return {
      ...example,
      verdicts: verdictsAmong(example.sentences.length),
      inLongText: verdictsAmong(CLAUSES_IN_LONG_TEXT),
    };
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
    console.log([result.file, result.label, result.verdicts[0]?.match?.rule.id ?? "-", result.text].join("\t"));
  }
}
const GROUPS = {
  "Unlawful clauses": unlawful,
  "Lawful look-alikes": results.filter(({ label }) => label === "lawful"),
  "Ordinary clauses": results.filter(({ label }) => label === "ordinary"),
};
for (const [name, group] of Object.entries(GROUPS)) {
  report(`${name} flagged alone`, group, flagged);
  report(`${name} flagged within a long text`, group, ({ inLongText }) => inLongText.length > 0);
}
report("Of those found in policies, right category", foundInPolicies, ({ verdicts, standard }) =>
  verdicts.some((verdict) => verdict.standard.category === standard?.category),
);
report("Of those found in policies, right standard", foundInPolicies, ({ verdicts, standard }) =>
  verdicts.some((verdict) => verdict.standard === standard),
);
