import { hasBox, opensUnticked } from "./boxes.ts";
import type { Clause, Words } from "./clause.ts";
import { headingOf } from "./headings.ts";
import type { Line, Range } from "./lines.ts";
import { locationInPolicy, locationInTender, titleOf } from "./locations.ts";
import type { Marker } from "./markers.ts";
import { enter, isStem, leadOf, type Outline, stemOf, withStem } from "./outline.ts";
import { partUnder } from "./parts.ts";
import { sentencesOf } from "./sentences.ts";
import { rowContexts } from "./tables.ts";

/** A sentence, with all that stands above and around it. */
export type Placed = Range & {
  opensItem: boolean;
  /** It goes on with an option whose box is empty. */
  isUnticked: boolean;
  /** The markers of the chapter, article and items that hold it, outermost first. */
  path: readonly Marker[];
  context: Pick<Clause, "location" | "label" | "lead" | "stem" | "part" | "headings">;
};

const ENDS_LIST: readonly Marker["style"][] = ["volume", "chapter", "article", "attachment"];

/** Walks through a document's sentences, keeping track of the headings, lists and table rows that are open. */
export function placeSentences(paragraphs: readonly Line[], { text, reading }: Words, isTender: boolean): Placed[] {
  const rows = rowContexts(paragraphs, text);
  const locationOf = isTender ? locationInTender : locationInPolicy;
  const placed: Placed[] = [];
  let body: Outline = [];
  /** A cell numbers its own items, which must not disturb the numbering around the table. */
  let inCell: Outline = [];
  /** The outlines that the document and its annexes had reached, since each numbers itself. */
  const reached = new Map<string | undefined, Outline>();
  let looseStem = "";
  /** In pasted text a cell's later paragraphs stand alone, and still belong to the scoring item before them. */
  let item = "";
  /** Only a cell's first statement completes its row's label. The later ones would be blamed for what the label says. */
  let isLabelled = false;

  paragraphs.forEach((paragraph, index) => {
    const previous = paragraphs[index - 1];
    if (paragraph.annex !== previous?.annex) {
      reached.set(previous?.annex, body);
      [body, looseStem] = [reached.get(paragraph.annex) ?? [], ""];
    }
    if (paragraph.row !== previous?.row) inCell = [];
    const row = rows.get(paragraph);
    if (row !== (previous && rows.get(previous))) isLabelled = false;
    if (row || previous?.cell) item = isTender && row?.isScoring ? row.name : "";
    let outline = paragraph.cell ? inCell : body;
    let isUnticked = false;

    for (const sentence of sentencesOf(paragraph, text)) {
      const { from, to } = sentence;
      const own = reading.slice(from, to);
      const heading = isTender ? headingOf(paragraph, sentence, text) : undefined;
      const { markers } = heading ?? sentence;
      const above = markers.reduce((levels, marker) => enter(levels, marker, ""), outline);
      outline = markers.reduce((levels, marker) => enter(levels, marker, own, heading?.title), outline);
      if (markers.some(({ style }) => ENDS_LIST.includes(style))) looseStem = "";
      if (heading) item = "";
      if (markers.length > 0 || hasBox(own)) isUnticked = false;

      const chapters = paragraph.cell ? body : outline;
      const titled = chapters.filter(({ title }) => title);
      const lead = [
        looseStem,
        paragraph.cell ? leadOf(body) : "",
        item && `评分：${item}`,
        row?.surroundings,
        leadOf(above),
      ];
      const context = {
        location: locationOf({ paragraph, number: index + 1, outline: chapters, item, row: row?.name ?? "" }),
        label: row?.label && !isLabelled ? `${row.label}：` : "",
        lead: lead.filter(Boolean).join("。"),
        stem: stemOf(outline, looseStem),
        part: item ? "scoring" : partUnder(titled.map(({ title }) => title)),
        headings: titled.map(({ marker, title }) => titleOf(marker, title)),
      } as const;
      const opensItem = markers.length > 0 || (paragraph.row !== undefined && from === paragraph.from);
      const path = chapters.map(({ marker }) => marker);
      if (to > from) placed.push({ from, to, opensItem, isUnticked, path, context });

      isUnticked ||= opensUnticked(own) && !hasBox(own.slice(1));
      isLabelled ||= to > from && !own.endsWith("：");
      if (isStem(own)) outline = withStem(outline, own);
      if (outline.length === 0 && !paragraph.cell) looseStem = isStem(own) || paragraph.heading ? own : "";
    }
    if (paragraph.cell) inCell = outline;
    else body = outline;
  });
  return placed;
}
