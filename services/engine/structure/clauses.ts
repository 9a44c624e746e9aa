import type { DocumentKind } from "#contract/common/findings.ts";
import { type Block, plainText } from "#contract/common/structured-text.ts";
import { type Folded, fold } from "../text/fold.ts";
import { maskPlaces } from "../text/places.ts";
import type { Clause } from "./clause.ts";
import { linkConditions } from "./governing.ts";
import { kindOf } from "./kind.ts";
import { type Line, linesOf } from "./lines.ts";
import { paragraphsOf } from "./paragraphs.ts";
import { type Placed, placeSentences } from "./placing.ts";
import { continuesScale } from "./scales.ts";
import { statementOf } from "./statement.ts";
import { concernsBusiness } from "./subject.ts";

/** The kind that a document seems to be, its clauses in order, and the folded text's lines and paragraphs. */
export type Structure = {
  kind: DocumentKind;
  concernsBusiness: boolean;
  clauses: Clause[];
  lines: Line[];
  paragraphs: Line[];
  folded: Folded;
};

export function structureOf(blocks: readonly Block[]): Structure {
  const folded = fold(plainText(blocks));
  const { text, origin } = folded;
  const masked = maskPlaces(text);
  const lines = linesOf(blocks, folded);
  const paragraphs = paragraphsOf(lines, text);
  const texts = paragraphs.map(({ from, to }) => text.slice(from, to));
  const kind = kindOf(texts);
  const isAboutBusiness = kind !== "policy" || concernsBusiness(texts, masked);
  const placed = joinScales(placeSentences(paragraphs, { text, reading: masked }, kind !== "policy"), text);
  const tender = { qualifications: "", needs: "" };
  const stated = placed.map(({ from, to, opensItem, isUnticked, path, context }) => {
    const written = { text: text.slice(from, to), reading: masked.slice(from, to) };
    const statement = isUnticked ? { text: "", reading: "" } : statementOf(context.label, written);
    const own = {
      start: origin[from] ?? 0,
      end: (origin[to - 1] ?? 0) + 1,
      written,
      neighbours: "",
      tender,
      governs: [],
      terms: [],
      isAboutBusiness,
    };
    // Spreading three objects for each clause took a tenth of a whole review.
    return { opensItem, path, clause: Object.assign(own, statement, context) };
  });
  const wordsIn = (parts: readonly Clause["part"][]): string =>
    stated.map(({ clause }) => (parts.includes(clause.part) ? clause.reading : "")).join("");
  tender.qualifications = wordsIn(["qualifications"]);
  tender.needs = wordsIn(["specifications", "commercial", undefined]);
  const clauses = stated.map(({ clause, opensItem }, index) => {
    const next = stated[index + 1];
    const before = opensItem ? "" : (stated[index - 1]?.clause.reading ?? "");
    const after = next && !next.opensItem ? next.clause.reading : "";
    return Object.assign(clause, { neighbours: `${before}。${after}` });
  });
  if (kind === "policy") linkConditions(stated);
  return { kind, concernsBusiness: isAboutBusiness, clauses, lines, paragraphs, folded };
}

export function clausesOf(blocks: readonly Block[]): Clause[] {
  return structureOf(blocks).clauses;
}

function joinScales(sentences: readonly Placed[], text: string): Placed[] {
  const joined: Placed[] = [];
  sentences.forEach((next, index) => {
    const [scale, last] = [joined.at(-1), sentences[index - 1]];
    const mayJoin = scale && last && scale.context.lead === next.context.lead && !scale.isUnticked && !next.isUnticked;
    if (mayJoin && continuesScale(scale, last, next, text)) scale.to = next.to;
    else joined.push({ ...next });
  });
  return joined;
}

/** Where an offset lies, in the words that a finding uses. Numbering and white space go with the clause after them. */
export function locate(blocks: readonly Block[], offset: number): string {
  return locateAmong(clausesOf(blocks), offset);
}

export function locateAmong(clauses: readonly Clause[], offset: number): string {
  return (clauses.find(({ end }) => offset < end) ?? clauses.at(-1))?.location ?? "第1段";
}
