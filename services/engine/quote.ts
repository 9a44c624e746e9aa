import { QUOTE_LENGTH } from "#contract/common/findings.ts";
import type { Span } from "#contract/common/structured-text.ts";

const LONGEST_LEAD_IN = 20;

/** A short cell is quoted with the lines before it, by which a reader can find it. */
export function longEnough({ start, end }: Span, source: string): Span {
  if (start === 0 || source.slice(start, end).replace(/\s/g, "").length >= QUOTE_LENGTH.min) return { start, end };
  const lineStart = source.lastIndexOf("\n", start - 2) + 1;
  return longEnough({ start: Math.max(lineStart, start - LONGEST_LEAD_IN), end }, source);
}

/** Cuts a span to the longest quote. Of the engine's clauses, only one padded with much white space needs it. */
export function quotable({ start, end }: Span, source: string): Span {
  const limit = start + QUOTE_LENGTH.max;
  if (end <= limit) return { start, end };
  const splitsPair = (source.codePointAt(limit - 1) ?? 0) > 0xffff;
  return { start, end: splitsPair ? limit - 1 : limit };
}
