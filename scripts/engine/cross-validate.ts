// Holds out each quarter of the studied documents and of the invented clauses in turn. The rules are not held out.
import { plainText } from "#contract/common/structured-text.ts";
import { findingsOf } from "#engine/review.ts";
import { fieldOf, scorerOf } from "#engine/scorer/model.ts";
import { BARS } from "#engine/scorer/trained.ts";
import { readCorpus } from "./corpus.ts";
import { observeDocument, observeExample, readExamples, rowsOf } from "./examples.ts";
import { fit } from "./fit.ts";
import { readOptions } from "./options.ts";
import { compare, share, totals } from "./tally.ts";

const FOLDS = 4;

const { corpus, fields, misses } = readOptions();
const examples = readExamples().map(observeExample);
const files = [...new Set(examples.map(({ file }) => file))];

for (const field of fields) {
  const documents = corpus ? (await readCorpus(corpus, field, "studied")).map(observeDocument) : [];
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    // Whole files are held out, because clauses written together resemble each other.
    const holdsFile = ({ file }: { file: string }): boolean => files.indexOf(file) % FOLDS === fold;
    const kept = documents.filter((_, index) => index % FOLDS !== fold);
    const rows = rowsOf(
      examples.filter((example) => !holdsFile(example)),
      kept,
    );
    const setting = { scorer: scorerOf(fit(rows)), bars: BARS[field] };
    return {
      reviewed: documents
        .filter((document) => !kept.includes(document))
        .map(({ id, blocks, labels, kind, observations }) => {
          const text = plainText(blocks);
          return { id, text, labels, findings: findingsOf(observations, text, { ...setting, kind }) };
        }),
      judged: examples
        .filter((example) => holdsFile(example) && fieldOf(example.kind) === field)
        .map(({ sentences, ...example }) => {
          const findings = findingsOf(sentences, example.text, { ...setting, kind: example.kind });
          return { ...example, isFlagged: findings.some(({ source }) => source !== "check") };
        }),
    };
  });
  const reviewed = folds.flatMap((fold) => fold.reviewed);
  const judged = folds.flatMap((fold) => fold.judged);

  for (const document of misses ? reviewed : []) {
    const { clear, suspected } = compare(document);
    for (const { label } of clear.filter(({ isFound }) => !isFound))
      console.log(["missed", document.id, label.topic, document.text.slice(label.start, label.end)].join("\t"));
    for (const { finding } of suspected.filter(({ support }) => support.length === 0))
      console.log(
        ["false alarm", document.id, finding.rule ?? "scorer", finding.quote.replaceAll("\n", "")].join("\t"),
      );
  }
  console.log(`${field}\n${totals(reviewed)}`);
  const groups = {
    unlawful: judged.filter(({ standard }) => standard),
    lawful: judged.filter(({ standard }) => !standard),
  };
  for (const [name, group] of Object.entries(groups))
    console.log(share(`Invented ${name} clauses flagged`, group, ({ isFlagged }) => isFlagged));
}
