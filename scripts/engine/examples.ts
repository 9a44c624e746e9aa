import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DOCUMENT_KINDS, type DocumentKind } from "#contract/common/findings.ts";
import { type Observation, observeAll } from "#engine/observe.ts";
import { findStandard, type Standard } from "#engine/standards/index.ts";
import { clausesOf, structureOf } from "#engine/structure/clauses.ts";
import type { Labelled } from "./corpus.ts";
import type { Row } from "./fit.ts";
import { covers } from "./tally.ts";

const FOLDER = "training/clauses";

/** An invented clause. `standard` is absent when the label is `lawful` or `ordinary`. */
export type Example = { file: string; label: string; kind: DocumentKind; text: string; standard: Standard | undefined };
export type ObservedExample = Example & { sentences: Observation[] };
export type ObservedDocument = Labelled & { kind: DocumentKind; observations: Observation[] };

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
  return { ...example, sentences: observeAll(clausesOf([{ text: example.text }]), example.kind) };
}

export function observeDocument(document: Labelled): ObservedDocument {
  const { kind, clauses } = structureOf(document.blocks);
  return { ...document, kind, observations: observeAll(clauses, kind) };
}

/** What the scorer learns from. Boilerplate counts once, however many documents repeat it. */
export function rowsOf(examples: readonly ObservedExample[], documents: readonly ObservedDocument[]): Row[] {
  const real = new Map<string, Row>();
  for (const { observations, labels } of documents) {
    for (const { clause, features, matches } of observations) {
      const touching = labels.filter(({ start, end }) => start < clause.end && clause.start < end);
      const label = touching.find((each) => each.certainty !== "question" && covers(clause, each));
      const key = clause.reading.replace(/\d+/g, "0");
      // What is merely arguable is labelled too unevenly to teach anything but how far to trust a rule. It is left out,
      // as is a clause that a label only brushes.
      const isUnlawful = label?.certainty === "clear" || (label && matches.some(({ rule }) => !rule.asks));
      if (isUnlawful || (touching.length === 0 && !real.has(key)))
        real.set(key, { features, standard: label?.standards[0] });
    }
  }
  const invented = examples.map(({ sentences, standard }) => ({
    features: [...new Set(sentences.flatMap(({ features }) => features))],
    standard: standard?.id,
  }));
  return [...invented, ...real.values()];
}
