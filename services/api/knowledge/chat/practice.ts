/** What the rules say of a message itself, which may be a clause, or ask about a practice. */

import { type DocumentKind, QUOTE_LENGTH } from "#contract/common/findings.ts";
import type { ChatKind } from "#contract/knowledge/chat/values.ts";
import type { Notice } from "#contract/notices.ts";
import type { Reading, StoredPoint } from "#schema/knowledge/chat.ts";
import { readTyped } from "./reviewed-text.ts";

export type Practice = { points: StoredPoint[]; gaps: Notice[] };

export const QUOTED = /[“"「‘]([^“”"「」‘’]+)[”"」’]/g;

/** What follows the practice in a question: a word that asks, and the rest of its sentence. */
const ASKING_AFTER =
  /[，,]?(?:这样|这么|这种|这)?(?:写|做|规定|做法)?(?:是否|是不是|算不算|会不会|有没有|有无|合不合|违不违|行不行|可不可以|能不能|能否|可否|(?:可以|行|合[法规理适]|违[法规反]|有问题|有风险|没问题|构成|属于|算)[^，。]{0,12}[吗么吧？?])[^。？?\n]*/g;
const ASKING_BEFORE =
  /^.{0,16}?(?:是否(?:可以|能够?|允许)?|能不能|能否|可不可以|可否|可以|允许|能(?=要求|规定|限定|指定))|^请问/;

/**
 * The engine reads rules, and takes talk about one for no rule at all. So the message is read as it stands, and also as
 * the statements that are left when its asking is taken away. That can only add points.
 */
export function checkMessage(kind: ChatKind, typed: string, text: Reading | undefined): Practice {
  // Words that are quoted from the text have been judged there, in their context.
  const message = typed.replace(QUOTED, (quoted, words: string) => (text?.text.includes(words) ? "" : quoted));
  const statements = [
    message,
    ...[...message.matchAll(QUOTED)].map(([, words = ""]) => words).filter(({ length }) => length >= QUOTE_LENGTH.min),
    message.replace(ASKING_AFTER, ""),
    message.replace(ASKING_BEFORE, "").replace(/[吗呢么？?]+/g, "。"),
  ];
  const kinds = new Set([text?.documentKind ?? [], kindsNamed(message)].flat());
  const readings = [...new Set(statements)].flatMap((statement) =>
    [...kinds].map((documentKind) => readTyped(kind, "", statement, documentKind)),
  );
  return { points: distinct(readings.flatMap(({ points }) => points)), gaps: readings[0]?.gaps ?? [] };
}

/** A few words seldom show what kind of document they come from, and some standards hold for one kind alone. */
function kindsNamed(message: string): DocumentKind[] {
  const tender = /招标|投标|评标/.test(message) ? (["tender"] as const) : [];
  const procurement = /采购|供应商|投标/.test(message) ? (["procurement"] as const) : [];
  return ["policy", ...tender, ...procurement];
}

function isSameRemark(one: StoredPoint, other: StoredPoint): boolean {
  const [a = "", b = ""] = [one, other].map(({ quote }) => quote.replace(/[\p{P}\s]/gu, ""));
  return one.item === other.item && (a.includes(b) || b.includes(a));
}

/** The first point on each stretch of words. Not being in the conversation's text, none has a number or location. */
export function distinct(points: readonly StoredPoint[]): StoredPoint[] {
  const kept: StoredPoint[] = [];
  for (const point of points) if (!kept.some((earlier) => isSameRemark(earlier, point))) kept.push(point);
  return kept.map((point) => ({ ...point, number: 0, location: "" }));
}
