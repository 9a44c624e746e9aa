import { type Marker, opensList } from "./markers.ts";

/** An open chapter, article or item, with the words that introduce what stands beneath it. */
type Level = {
  marker: Marker;
  heading: string;
  stem: string;
  /** In a tender, the unmasked title of a chapter or section. */
  title: string;
};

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
export function enter(outline: Outline, marker: Marker, sentence: string, title = ""): Outline {
  const heading = sentence.length <= LONGEST_HEADING ? sentence : "";
  return [...outline.slice(0, Math.min(depthOf(outline, marker), DEEPEST)), { marker, heading, stem: "", title }];
}

function depthOf(outline: Outline, marker: Marker): number {
  if (marker.style === "attachment" || marker.style === "volume") return 0;
  const sibling = outline.findLastIndex((level) => level.marker.style === marker.style);
  if (sibling < 0) return marker.style === "chapter" ? Number(outline[0]?.marker.style === "volume") : outline.length;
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
