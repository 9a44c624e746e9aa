// Prints only totals for the set-aside documents, since whoever sees their findings can no longer leave them untuned.
import { reviewText } from "#engine/index.ts";
import { readCorpus } from "./corpus.ts";
import { readOptions } from "./options.ts";
import { totals } from "./tally.ts";

const { corpus, fields } = readOptions();
if (!corpus) throw new Error("Name the documents' folder with --corpus.");

for (const field of fields) {
  const documents = await readCorpus(corpus, field, "set-aside");
  console.log(`${field}\n${totals(documents.map(({ blocks, labels }) => ({ labels, ...reviewText(blocks) })))}\n`);
}
