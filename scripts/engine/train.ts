import { writeFileSync } from "node:fs";
import { readCorpus } from "./corpus.ts";
import { observeDocument, observeExample, readExamples, rowsOf } from "./examples.ts";
import { fit } from "./fit.ts";
import { readOptions } from "./options.ts";

const { corpus, fields } = readOptions();
if (!corpus) console.warn("Without --corpus the scorers see no real text, and raise many more false alarms.");
const examples = readExamples().map(observeExample);

for (const field of fields) {
  const documents = corpus ? (await readCorpus(corpus, field, "studied")).map(observeDocument) : [];
  const rows = rowsOf(examples, documents);
  const model = fit(rows);
  const file = `services/engine/scorer/${field}.generated.json`;
  writeFileSync(file, `${JSON.stringify(model)}\n`);
  console.log(
    `${file}: ${model.features.length} features, from ${rows.length} clauses and ${documents.length} documents`,
  );
}
