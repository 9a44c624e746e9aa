import { type Block, plainText, type Span } from "#contract/values/structured-text.ts";
import { fold } from "../text/fold.ts";
import { maskPlaces } from "../text/places.ts";
import { type Line, linesOf } from "./lines.ts";
import { enter, isStem, leadOf, nameOf, type Outline, withStem } from "./outline.ts";
import { paragraphsOf } from "./paragraphs.ts";
import { sentencesOf } from "./sentences.ts";
import { rowContexts } from "./tables.ts";

/** The unit of review: a sentence, a list item or a table cell. */
export type Clause = Span & {
  location: string;
  /** The folded words. In a table they follow the row's label. */
  text: string;
  /** `text` with its places masked, character for character. Patterns read this. */
  reading: string;
  /** How many characters of `text` are the row's label and not the clause's own. */
  labelLength: number;
  /** The headings, list stems and table row above and around it, masked. */
  lead: string;
  /** The sentences before and after it within the same item, masked. */
  neighbours: string;
};

type Placed = { clause: Clause; opensItem: boolean };

export function clausesOf(blocks: readonly Block[]): Clause[] {
  const folded = fold(plainText(blocks));
  const { text, origin } = folded;
  const masked = maskPlaces(text);
  const paragraphs = paragraphsOf(linesOf(blocks, folded), text);
  const rows = rowContexts(paragraphs, text);
  const placed: Placed[] = [];
  let body: Outline = [];
  /** A cell numbers its own items, which must not disturb the numbering around the table. */
  let inCell: Outline = [];
  let looseStem = "";

  paragraphs.forEach((paragraph, index) => {
    const row = rows.get(paragraph);
    const label = row?.label ? `${row.label}：` : "";
    const surroundings = row?.surroundings ?? "";
    if (paragraph.row !== paragraphs[index - 1]?.row) inCell = [];
    let outline = paragraph.cell ? inCell : body;
    for (const { from, to, markers } of sentencesOf(paragraph, text)) {
      const own = masked.slice(from, to);
      const above = markers.reduce((levels, marker) => enter(levels, marker, ""), outline);
      outline = markers.reduce((levels, marker) => enter(levels, marker, own), outline);
      if (markers.some(({ style }) => style === "chapter" || style === "article" || style === "attachment"))
        looseStem = "";
      if (to > from) {
        const clause = {
          start: origin[from] ?? 0,
          end: (origin[to - 1] ?? 0) + 1,
          location: locationOf(paragraph, outline, index),
          text: label + text.slice(from, to),
          reading: label + own,
          labelLength: label.length,
          lead: [looseStem, paragraph.cell ? leadOf(body) : "", surroundings, leadOf(above)].filter(Boolean).join("。"),
          neighbours: "",
        };
        placed.push({
          clause,
          opensItem: markers.length > 0 || (paragraph.row !== undefined && from === paragraph.from),
        });
      }
      if (isStem(own)) outline = withStem(outline, own);
      if (outline.length === 0 && !paragraph.cell) looseStem = isStem(own) || paragraph.heading ? own : "";
    }
    if (paragraph.cell) inCell = outline;
    else body = outline;
  });
  return placed.map(withNeighbours);
}

function locationOf({ cell }: Line, outline: Outline, paragraph: number): string {
  return cell ? `表${cell.table + 1}第${cell.row + 1}行` : nameOf(outline) || `第${paragraph + 1}段`;
}

function withNeighbours({ clause, opensItem }: Placed, index: number, all: readonly Placed[]): Clause {
  const next = all[index + 1];
  const before = opensItem ? "" : (all[index - 1]?.clause.reading ?? "");
  const after = next && !next.opensItem ? next.clause.reading : "";
  return { ...clause, neighbours: `${before}。${after}` };
}

/** Where an offset lies, in the words that a finding uses. Numbering and white space go with the clause after them. */
export function locate(blocks: readonly Block[], offset: number): string {
  const clauses = clausesOf(blocks);
  return (clauses.find(({ end }) => offset < end) ?? clauses.at(-1))?.location ?? "第1段";
}
