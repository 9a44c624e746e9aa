import type { OutlineEntry } from "#contract/common/tender.ts";
import type { Clause } from "../structure/clause.ts";
import { partNamed, type TenderPart } from "../structure/parts.ts";

const MOST_ENTRIES = 60;
const LONGEST_TITLE = 40;
/** A line in the table of contents has less than this beneath it, in characters. */
const SHORTEST_PART = 50;
const CHAPTER = /^第.{1,3}(?:章|部分)/;
const NUMBERED = /^[一二三四五六七八九十]{1,3}[、.]/;
/** The headings within these name other parts without opening them. */
const ENCLOSING: readonly (TenderPart | undefined)[] = ["contract", "forms"];

/** A tender's chapters, and the other headings that open a part of their own, such as its commercial terms. */
export function outlineOf(clauses: readonly Clause[], source: string): OutlineEntry[] {
  const headed = clauses.flatMap(({ headings, start, part }, index) => {
    const heading = headings.at(-1);
    return heading && !clauses[index - 1]?.headings.includes(heading) ? [{ heading, start, part }] : [];
  });
  const main = headed.some(({ heading }) => CHAPTER.test(heading)) ? CHAPTER : NUMBERED;
  const entries: OutlineEntry[] = [];
  let chapter: { part: TenderPart | undefined } | undefined;
  let open: TenderPart | undefined;
  for (const { heading, start, part } of headed) {
    const isMain = main.test(heading);
    const opensPart =
      part &&
      part !== open &&
      part === partNamed(heading) &&
      !/^[《（]/.test(heading) &&
      !ENCLOSING.includes(chapter?.part);
    if (!isMain && !opensPart) continue;
    entries.push({ ...lineAt(source, start), isSection: !isMain && chapter !== undefined });
    open = part;
    if (isMain) chapter = { part };
  }
  const nextMain = (index: number): OutlineEntry | undefined =>
    entries.slice(index + 1, index + MOST_ENTRIES).find(({ isSection }) => !isSection);
  const isBare = (index: number): boolean =>
    (nextMain(index)?.start ?? Number.POSITIVE_INFINITY) - (entries[index]?.start ?? 0) < SHORTEST_PART;
  const endsContents = (index: number): boolean =>
    index > 1 && isBare(index - 1) && isBare(index - 2) && !/^第?[一1][章部、.]/.test(entries[index]?.title ?? "");
  const real = entries.filter((_, index) => !isBare(index) && !endsContents(index));
  return (real.length > MOST_ENTRIES ? real.filter(({ isSection }) => !isSection) : real).slice(0, MOST_ENTRIES);
}

/** The heading as it is written, with its number. */
function lineAt(source: string, offset: number): { title: string; start: number } {
  const from = Math.max(0, offset - LONGEST_TITLE);
  const start = from + source.slice(from, offset).lastIndexOf("\n") + 1;
  const [line = ""] = source.slice(start, start + LONGEST_TITLE).split("\n");
  return { title: line.replace(/[\s\p{Cs}]+/gu, " ").trim(), start };
}
