import { type Marker, opensList } from "./markers.ts";

/** An open chapter, article or item, with the words that introduce what stands beneath it. */
type Level = { marker: Marker; heading: string; stem: string };

/** The levels that are open at a point in the text, outermost first. */
export type Outline = readonly Level[];

const DEEPEST = 7;
const LONGEST_HEADING = 30;
const LONGEST_STEM = 120;
const INTRODUCES_LIST = /：$|下列|以下(?:条件|要求|标准|情形|行为|内容|材料|政策)|如下/;

export function isStem(sentence: string): boolean {
  return INTRODUCES_LIST.test(sentence);
}

/** Opens the level that `marker` numbers. `sentence` is the first that follows it. */
export function enter(outline: Outline, marker: Marker, sentence: string): Outline {
  const heading = sentence.length <= LONGEST_HEADING ? sentence : "";
  return [...outline.slice(0, Math.min(depthOf(outline, marker), DEEPEST)), { marker, heading, stem: "" }];
}

function depthOf(outline: Outline, marker: Marker): number {
  if (marker.style === "attachment") return 0;
  const sibling = outline.findLastIndex((level) => level.marker.style === marker.style);
  if (sibling < 0) return marker.style === "chapter" ? 0 : outline.length;
  // Articles may be grouped under （一） and have items （一） of their own.
  const insideArticle = outline.slice(sibling + 1).some((level) => level.marker.style === "article");
  return insideArticle && opensList(marker) ? outline.length : sibling;
}

/** Records that the innermost level introduces a list with these words. */
export function withStem(outline: Outline, stem: string): Outline {
  const innermost = outline.at(-1);
  return innermost ? [...outline.slice(0, -1), { ...innermost, stem: stem.slice(-LONGEST_STEM) }] : outline;
}

/** The headings and stems above a sentence, without which a list item means nothing. */
export function leadOf(outline: Outline): string {
  return outline
    .flatMap(({ heading, stem }) => (heading === stem ? [stem] : [heading, stem]))
    .filter(Boolean)
    .join("。");
}

/** What introduces the innermost item. `opening` is the stem that stands before any numbering. */
export function stemOf(outline: Outline, opening: string): string {
  const parent = outline.at(-2);
  if (parent) return parent.stem || parent.heading;
  return outline.length > 0 ? opening : "";
}

/** 第五条第（二）项 within an article, and otherwise the path of markers, such as 二、（三）. */
export function nameOf(outline: Outline): string {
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
