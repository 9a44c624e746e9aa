import type { Range } from "./lines.ts";
import { type Marker, markerAt, opensList } from "./markers.ts";

/** A sentence or list item. Its marker is not part of its range. */
export type Sentence = Range & { markers: Marker[] };

/** Leaves room for white space within the longest quote. It also bounds the work of every pattern. */
const LONGEST = 240;

export function sentencesOf(paragraph: Range, text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let from = paragraph.from;
  while (from < paragraph.to) {
    const markers: Marker[] = [];
    let marker = markerAt(text, from, paragraph.to);
    while (marker && markers.length < 2) {
      markers.push(marker);
      from = marker.end;
      marker = markerAt(text, from, paragraph.to);
    }
    const to = sentenceEnd(text, from, paragraph.to, markers.at(-1));
    sentences.push({ from, to, markers });
    from = to;
  }
  return sentences;
}

function sentenceEnd(text: string, from: number, end: number, opener: Marker | undefined): number {
  const limit = Math.min(end, from + LONGEST);
  let semicolon = 0;
  let comma = 0;
  for (let at = from; at < limit; at++) {
    const character = text.charAt(at);
    const after = at + 1;
    if ("。！？".includes(character)) return after < end && "”）".includes(text.charAt(after)) ? after + 1 : after;
    if ("；：".includes(character) && markerAt(text, after, end)) return after;
    if (at > from && "（第".includes(character) && endsHeading(text, at, end, opener)) return at;
    if (character === "；") semicolon = after;
    if (character === "，") comma = after;
  }
  if (limit === end) return end;
  const splitsPair = /[\ud800-\udbff]/.test(text.charAt(limit - 1));
  return semicolon || comma || (splitsPair ? limit - 1 : limit);
}

/** Text copied from a web page may have no line breaks, so that a heading runs straight into its first item. */
function endsHeading(text: string, at: number, end: number, opener: Marker | undefined): boolean {
  if (opener?.style !== "han" && opener?.style !== "chapter" && opener?.style !== "section") return false;
  const marker = markerAt(text, at, end);
  if (!marker || /[第条款见照据法》]/.test(text.charAt(at - 1))) return false;
  return opener.style === "han" ? marker.style === "han-bracketed" && opensList(marker) : marker.style === "article";
}
