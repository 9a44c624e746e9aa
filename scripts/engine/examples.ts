import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DOCUMENT_KINDS, type DocumentKind } from "#contract/values/review.ts";
import { type Observation, observe } from "#engine/observe.ts";
import { findStandard, type Standard } from "#engine/standards/index.ts";
import { clausesOf } from "#engine/structure/clauses.ts";

const FOLDER = "training/clauses";

/** A labelled clause. `standard` is absent when the label is `lawful` or `ordinary`. */
export type Example = { file: string; label: string; kind: DocumentKind; text: string; standard: Standard | undefined };
export type ObservedExample = Example & { sentences: Observation[] };

export function readExamples(): Example[] {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".tsv"));
  return files.sort().flatMap((file) => {
    const lines = readFileSync(join(FOLDER, file), "utf8").trimEnd().split(/\r?\n/);
    return lines.map((line, index) => parseExample(file, line, index + 1));
  });
}

export function parseExample(file: string, line: string, lineNumber: number): Example {
  const [label = "", kindName, text] = line.split("\t");
  const kind = DOCUMENT_KINDS.find((known) => known === kindName);
  const standard = findStandard(label);
  const place = `${file}, line ${lineNumber}`;
  if (!kind || !text) throw new Error(`${place}: expected label, kind and text, set apart by tabs`);
  if (!standard && label !== "lawful" && label !== "ordinary") throw new Error(`${place}: unknown label ${label}`);
  return { file, label, kind, text, standard };
}

export function observeExample(example: Example): ObservedExample {
  return { ...example, sentences: clausesOf([{ text: example.text }]).map((clause) => observe(clause, example.kind)) };
}
