/** Real documents from a folder outside the project, with the project's labels on them. training/README.md has the format. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Block, Span } from "#contract/common/structured-text.ts";
import type { Field } from "#engine/scorer/model.ts";
import { readDocument } from "#formats/read/index.ts";

const FOLDER = "training/labels";

/** Nobody who works on the rules reads the set-aside documents, their labels or their findings. */
export type Split = "studied" | "set-aside";

const CERTAINTY = z.enum(["clear", "arguable", "question"]);
export type Label = Span & { certainty: z.infer<typeof CERTAINTY>; standards: string[]; topic: string };
export type Labelled = { id: string; blocks: Block[]; labels: Label[] };

const POLICY = z.object({ id: z.string(), text: z.string() });
/** White space, punctuation and a paragraph's own number differ between readers, and between copies of boilerplate. */
const COUNTED = /[\p{L}\p{Nd}]/gu;

/** The documents that have been labelled in full. A label holds wherever its paragraph stands in the same split. */
export async function readCorpus(corpus: string, field: Field, split: Split): Promise<Labelled[]> {
  const rows = readFileSync(join(FOLDER, `${field}-${split}.tsv`), "utf8")
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  const byParagraph = new Map<string, string[][]>();
  for (const [, hash = "", ...label] of rows) byParagraph.set(hash, [...(byParagraph.get(hash) ?? []), label]);
  const blocksOf = field === "policy" ? policiesIn(corpus) : tendersIn(corpus);

  const documents: Labelled[] = [];
  for (const id of new Set(rows.map(([id = ""]) => id))) {
    const blocks = await blocksOf(id);
    let start = 0;
    const labels = blocks.flatMap(({ text }) => {
      const { hash, offsets } = referenceTo(text);
      const blockStart = start;
      start += text.length + 1;
      return (byParagraph.get(hash) ?? []).map(([from, to, certainty, standards = "", topic = ""]) => ({
        start: blockStart + (offsets[Number(from)] ?? 0),
        end: blockStart + (offsets[Number(to) - 1] ?? 0) + 1,
        certainty: CERTAINTY.parse(certainty),
        standards: standards.split(","),
        topic,
      }));
    });
    documents.push({ id, blocks, labels });
  }
  return documents;
}

/** A paragraph's hash, and where each of the letters and digits that count stands in it. */
function referenceTo(text: string): { hash: string; offsets: number[] } {
  const opening = text.search(/\p{L}/u);
  const letters = [...text.matchAll(COUNTED)].filter(({ index }) => index >= opening);
  const hash = createHash("sha256").update(letters.map(([letter]) => letter).join(""));
  return { hash: hash.digest("hex").slice(0, 12), offsets: letters.map(({ index }) => index) };
}

function tendersIn(corpus: string): (id: string) => Promise<Block[]> {
  return async (id) => (await readDocument(readFileSync(join(corpus, "tenders", `${id}.docx`)))).blocks;
}

function policiesIn(corpus: string): (id: string) => Promise<Block[]> {
  const lines = readFileSync(join(corpus, "policies.jsonl"), "utf8").trimEnd().split("\n");
  const texts = new Map(lines.map((line) => POLICY.parse(JSON.parse(line))).map(({ id, text }) => [id, text]));
  return async (id) => {
    const text = texts.get(id);
    if (text === undefined) throw new Error(`${corpus} has no policy ${id}`);
    return (await readDocument(Buffer.from(text))).blocks;
  };
}
