import { type DocumentKind, QUOTE_LENGTH } from "#contract/values/review.ts";
import { type Block, plainText, type Span } from "#contract/values/structured-text.ts";
import { explain } from "./explain.ts";
import type { Finding } from "./finding.ts";
import { type Flagged, gather } from "./gather.ts";
import { judge, type Setting } from "./judge.ts";
import { type Observation, observeAll } from "./observe.ts";
import { settingFor } from "./scorer/trained.ts";
import { structureOf } from "./structure/clauses.ts";

type Review = { kind: DocumentKind; findings: Finding[] };

const LONGEST_LEAD_IN = 20;

/** The suspected clauses and checks of a document, in its order. The kind is inferred unless it is given. */
export function reviewText(blocks: readonly Block[], options: { kind?: DocumentKind } = {}): Review {
  const structure = structureOf(blocks);
  const kind = options.kind ?? structure.kind;
  return { kind, findings: findingsOf(observeAll(structure.clauses, kind), plainText(blocks), settingFor(kind)) };
}

export function findingsOf(observations: readonly Observation[], source: string, setting: Setting): Finding[] {
  return gather(observations.flatMap((observation) => flag(observation, source, setting) ?? []));
}

function flag(observation: Observation, source: string, setting: Setting): Flagged | undefined {
  const verdict = judge(observation, setting);
  if (!verdict) return undefined;
  const { start, end } = quotable(longEnough(observation.clause, source), source);
  const quote = source.slice(start, end);
  const { id: standard, category } = verdict.standard;
  const finding = {
    start,
    end,
    quote,
    location: observation.clause.location,
    standard,
    furtherStandards: verdict.further.map(({ id }) => id),
    category,
    ...explain(observation, verdict, setting, quote),
  };
  return { observation, verdict, finding };
}

/** A short cell is quoted with the lines before it, by which a reader can find it. */
function longEnough({ start, end }: Span, source: string): Span {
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
