import type { Line } from "./lines.ts";
import type { Marker } from "./markers.ts";
import { partNamed } from "./parts.ts";
import type { Sentence } from "./sentences.ts";

const LONGEST_TITLE = 30;
/** With neither a number nor a heading's style, a line is a title only if it is this short and names a part. */
const LONGEST_BARE_TITLE = 12;
const TITLED: readonly Marker["style"][] = ["attachment", "volume", "chapter", "section", "han"];
/** The dots and page number of a line in the table of contents. */
const LEADER = /[.…·。]{2,}\d*$/;

/** If a sentence of a tender is a heading, its markers and title. A heading with no number gets a marker too. */
export function headingOf(
  paragraph: Line,
  { from, to, markers }: Sentence,
  text: string,
): { markers: Marker[]; title: string } | undefined {
  const title = text
    .slice(from, to)
    .replace(LEADER, "")
    .replace(/[：。]$/, "");
  if (paragraph.row !== undefined || !title || title.length > LONGEST_TITLE || /[，；。：]/.test(title))
    return undefined;
  const marker = markers.at(-1);
  if (marker) {
    const namesPart = marker.style !== "article" && title.length <= LONGEST_BARE_TITLE && partNamed(title);
    return TITLED.includes(marker.style) || namesPart ? { markers, title } : undefined;
  }
  const isTitle = paragraph.heading || (title.length <= LONGEST_BARE_TITLE && partNamed(title));
  return isTitle && from === paragraph.from ? { markers: [{ style: "title", text: "" }], title } : undefined;
}
