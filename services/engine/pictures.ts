import { type DocumentKind, PICTURE_CHECK, QUOTE_LENGTH } from "#contract/common/findings.ts";
import type { Block } from "#contract/common/structured-text.ts";
import type { Finding } from "./finding.ts";
import { longEnough, quotable } from "./quote.ts";
import { findStandard } from "./standards/index.ts";
import type { Clause } from "./structure/clause.ts";
import { locateAmong } from "./structure/clauses.ts";

/** Unread print could break any standard, so the check stands under the most general one. */
const CATCH_ALL: Record<DocumentKind, string> = {
  policy: "measures-24",
  tender: "bidding-32-7",
  procurement: "procurement-20-8",
};
const MOST_PLACES = 20;

/** One question about all the pictures that may hold unread print, so that their document is never simply cleared. */
export function askAboutPictures(
  blocks: readonly Block[],
  clauses: readonly Clause[],
  source: string,
  kind: DocumentKind,
): Finding[] {
  let offset = 0;
  const pictures = blocks.flatMap(({ text, annex, skimmed = [] }) => {
    const start = offset;
    offset += text.length + "\n".length;
    return skimmed.map(({ page }) => ({ start, end: start + text.length, annex, page }));
  });
  const [first] = pictures;
  const standard = findStandard(CATCH_ALL[kind]);
  if (!first || !standard) return [];

  const places = [
    ...new Set(
      pictures.map(
        ({ start, annex, page }) =>
          (annex ? `《${annex}》` : "") + (page ? `第${page}页` : `${locateAmong(clauses, start)}附近`),
      ),
    ),
  ];
  const where = places.slice(0, MOST_PLACES).join("；") + (places.length > MOST_PLACES ? `等${places.length}处` : "");
  const span = longEnough(first, source);
  // A short first line has nothing before it to be quoted with.
  const least = Math.min(source.length, span.start + QUOTE_LENGTH.min + "\n".length);
  const { start, end } = quotable({ ...span, end: span.start === 0 ? Math.max(span.end, least) : span.end }, source);
  return [
    {
      start,
      end,
      quote: source.slice(start, end),
      location: locateAmong(clauses, first.start),
      standard: standard.id,
      furtherStandards: [],
      category: standard.category,
      risk: "low",
      reason: `文件中的图片可能含有未能读取的文字（如小字、简短标注或模糊的字），这些文字未经审查。图片见：${where}。所引文字仅用于标明位置。`,
      suggestion: "请打开原文件查看这些图片，核实其中有无排除、限制竞争的内容。",
      rewrite: null,
      source: "check",
      rule: PICTURE_CHECK,
    },
  ];
}
