import { writeFileSync } from "node:fs";
import { observeExample, readExamples } from "./examples.ts";
import { fit } from "./fit.ts";

const MODEL_FILE = "services/engine/scorer/model.generated.json";

const examples = readExamples().map(observeExample);
const model = fit(examples);
writeFileSync(MODEL_FILE, `${JSON.stringify(model)}\n`);
console.log(`Trained on ${examples.length} clauses: ${model.rows.length} features in ${MODEL_FILE}`);
