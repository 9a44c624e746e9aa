import { type DocumentKind, QUOTE_LENGTH } from "#contract/values/review.ts";
import { type Block, plainText, type Span } from "#contract/values/structured-text.ts";
import { explain } from "./explain.ts";
import type { Finding } from "./finding.ts";
import { judge, type Setting } from "./judge.ts";
import { observe } from "./observe.ts";
import model from "./scorer/model.generated.json" with { type: "json" };
import { scorerOf } from "./scorer/model.ts";
import type { Clause } from "./structure/clause.ts";
import { clausesOf } from "./structure/clauses.ts";
import { kindOf } from "./structure/kind.ts";

export type Review = { kind: DocumentKind; findings: Finding[] };

const scorer = scorerOf(model);

/** The suspected clauses of a document, in its order. The kind is inferred unless it is given. */
export function reviewText(blocks: readonly Block[], options: { kind?: DocumentKind } = {}): Review {
  const source = plainText(blocks);
  const clauses = clausesOf(blocks).filter(({ text, labelLength }) => text.length - labelLength >= QUOTE_LENGTH.min);
  const kind = options.kind ?? kindOf(clauses);
  const setting = { kind, clauseCount: clauses.length, scorer };
  return { kind, findings: clauses.flatMap((clause) => findingOf(clause, source, setting) ?? []) };
}

function findingOf(clause: Clause, source: string, setting: Setting): Finding | undefined {
  const observation = observe(clause, setting.kind);
  const verdict = judge(observation, setting);
  if (!verdict) return undefined;
  const { start, end } = quotable(clause, source);
  const quote = source.slice(start, end);
  const { id: standard, category } = verdict.standard;
  return {
    start,
    end,
    quote,
    location: clause.location,
    standard,
    furtherStandards: verdict.further.map(({ id }) => id),
    category,
    ...explain(observation, verdict, setting, quote),
  };
}

/** Cuts a span to the longest quote. Of the engine's clauses, only one padded with much white space needs it. */
export function quotable({ start, end }: Span, source: string): Span {
  const limit = start + QUOTE_LENGTH.max;
  if (end <= limit) return { start, end };
  const splitsPair = (source.codePointAt(limit - 1) ?? 0) > 0xffff;
  return { start, end: splitsPair ? limit - 1 : limit };
}
