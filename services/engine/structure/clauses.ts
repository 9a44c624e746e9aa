import { type Block, plainText } from "#contract/values/structured-text.ts";
import { fold } from "../text/fold.ts";
import { maskPlaces } from "../text/places.ts";
import type { Clause } from "./clause.ts";
import { type Line, linesOf } from "./lines.ts";
import { enter, isStem, leadOf, nameOf, type Outline, stemOf, withStem } from "./outline.ts";
import { paragraphsOf } from "./paragraphs.ts";
import { joinScales } from "./scales.ts";
import { sentencesOf } from "./sentences.ts";
import { rowContexts } from "./tables.ts";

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
          stem: stemOf(outline, looseStem),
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
  return joinScales(placed.map(withNeighbours));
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
  return locateAmong(clausesOf(blocks), offset);
}

export function locateAmong(clauses: readonly Clause[], offset: number): string {
  return (clauses.find(({ end }) => offset < end) ?? clauses.at(-1))?.location ?? "第1段";
}
