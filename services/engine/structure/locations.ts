/** Says where a clause stands, in words by which the addressee of a letter can find it. */

import type { Line } from "./lines.ts";
import type { Marker } from "./markers.ts";
import type { Outline } from "./outline.ts";

/** Where a clause stands. `item` is its scoring item's name, and `row` that of its row in any other table. */
export type Place = { paragraph: Line; number: number; outline: Outline; item: string; row: string };

const LONGEST_TITLE = 20;
const MOST_TITLES = 2;

export function locationInPolicy({ paragraph, number, outline }: Place): string {
  const { cell } = paragraph;
  const place = cell ? `表${cell.table + 1}第${cell.row + 1}行` : pathOf(outline) || `第${number}段`;
  return withAnnex(paragraph, place);
}

/** A tender numbers every list afresh and has dozens of tables, so only titles and names lead a reader there. */
export function locationInTender({ paragraph, number, outline, item, row }: Place): string {
  const titled = outline.filter(({ title, marker }) => title && marker.style !== "volume").slice(0, MOST_TITLES);
  const beneath = outline.slice(outline.findLastIndex((level) => titled.includes(level)) + 1);
  const within = item
    ? `评分项“${short(item)}”`
    : paragraph.cell
      ? `表格中${row ? `“${short(row)}”一行` : `第${paragraph.cell.row + 1}行`}`
      : pathOf(beneath.filter(({ marker }) => marker.style !== "volume"));
  const steps = [...titled.map(({ marker, title }) => titleOf(marker, short(title))), within].filter(Boolean);
  const page = paragraph.page ? `（第${paragraph.page}页）` : "";
  return withAnnex(paragraph, (steps.join(" ") || `第${number}段`) + page);
}

export function titleOf({ style, text }: Marker, title: string): string {
  return style === "han" || style === "title" ? text + title : `${text} ${title}`;
}

function withAnnex({ annex }: Line, place: string): string {
  return annex ? `附件“${annex}”${place}` : place;
}

function short(title: string): string {
  const characters = [...title.replace(/[：。]$/, "")];
  return characters.length > LONGEST_TITLE ? `${characters.slice(0, LONGEST_TITLE).join("")}…` : characters.join("");
}

/** 第五条第（二）项 within an article, and otherwise the path of markers, such as 二、（三）. */
function pathOf(outline: Outline): string {
  const markers = outline.map(({ marker }) => marker);
  const article = markers.findLastIndex(({ style }) => style === "article");
  if (article < 0) return markers.map((marker, index) => stepName(marker, markers[index + 1])).join("");
  const [opening, item, subItem] = markers.slice(article);
  return `${opening?.text}${item ? `第${bare(item)}项` : ""}${subItem ? `第${bare(subItem)}目` : ""}`;
}

function stepName(marker: Marker, next: Marker | undefined): string {
  if (marker.style === "han") return next?.style === "han-bracketed" ? `${bare(marker)}、` : `第${bare(marker)}部分`;
  if (next?.style === "decimal" && next.text.startsWith(`${bare(marker)}.`)) return "";
  return marker.style === "arabic" || marker.style === "decimal" ? `第${bare(marker)}项` : bare(marker);
}

function bare({ text }: Marker): string {
  return text.replace(/[、.]$/, "").replace(/^(\d+)）$/, "（$1）");
}
