/** The part of every answer that needs no model. */
import type { Answer } from "#contract/endpoints/chat.ts";
import { notice } from "#contract/notices/index.ts";
import type { ChatKind } from "#contract/values/chat.ts";
import { FINDING_RISKS } from "#contract/values/review.ts";
import type { Reading, StoredAnswer, StoredPoint } from "#schema/chat.ts";
import { opening } from "./message.ts";
import { readQuestion } from "./question.ts";
import { readTyped } from "./reading.ts";
import { type Selection, type Shown, selectAll, selectAsked } from "./selection.ts";
import { casesUnder, type Entry, type Shelf, searchSources } from "./sources.ts";

/** `reading` is the conversation's latest text, if it has one. With nothing `shown`, this turn brought it. */
export type Asked = { kind: ChatKind; question: string; reading: Reading | undefined; shown: Shown };

const MOST_POINTS = 20;
const MOST_BASES = 8;
const MOST_SOURCES = 13;
const LONGEST_PASSAGE = 600;
const LONGEST_SOURCE = 400;
const NOTHING: Selection = { remarks: [], points: [], unmarked: [] };

export async function answerByRules(
  shelf: Shelf,
  { kind, question: typed, reading, shown }: Asked,
): Promise<StoredAnswer> {
  const question = readQuestion(typed, { followsText: reading !== undefined });
  const isNewText = shown.length === 0;
  // A new text is answered in full whatever is asked, so that no question can hide a finding.
  const ofText = reading && (isNewText ? selectAll(kind, reading) : selectAsked(kind, reading, question, shown));
  const selection = ofText && isNewText ? ofText : withPractice(kind, typed, ofText);
  const points = mostPressing(selection.points);

  const bases = [...new Set(points.map(({ source }) => source))].slice(0, MOST_BASES);
  const standards = bases.filter((key) => points.some(({ source, risk }) => risk && source === key));
  const matched = await searchSources(shelf, kind, question);
  const sources = [...new Set([...bases, ...(await casesUnder(shelf, standards)), ...matched])].slice(0, MOST_SOURCES);

  const gaps = (ofText && reading?.gaps) || [];
  const remarks = [
    ...(reading && gaps.length > 0 ? [notice("chat.partlyRead", { name: reading.name })] : []),
    ...selection.remarks,
    ...(points.length < selection.points.length ? [notice("chat.someShown", { shown: points.length })] : []),
  ];
  if (points.length === 0 && sources.length > 0) remarks.push(notice("chat.inLibrary"));
  if (remarks.length === 0) remarks.push(notice("chat.nothingFound"));
  const passage = selection.unmarked.map(({ start, end }) => reading?.text.slice(start, end)).join("");
  return { remarks, gaps, passage: passage ? opening(passage, LONGEST_PASSAGE) : null, points, sources };
}

/**
 * Adds the practice that a question describes, or the new words that it proposes for a clause. That is no clause, so a
 * weak match is dropped and none has a number.
 */
function withPractice(kind: ChatKind, question: string, ofText: Selection = NOTHING): Selection {
  const practice = question.replace(/(?:有问题|可以|行不行|是否合[法规]|[吗呢？?])+$/, "");
  const isProposal = /[改换写][成为作]/.test(question);
  const points = readTyped(kind, "", practice)
    .points.filter(({ risk }) => risk !== "low")
    .filter(({ source }) => isProposal || !ofText.points.some((point) => point.source === source))
    .map((point) => ({ ...point, number: 0, location: "" }));
  if (points.length === 0) return ofText;
  return { ...ofText, remarks: [...ofText.remarks, notice("chat.inQuestion")], points: [...ofText.points, ...points] };
}

/** The checklist's points, then the highest risks, as many as fit a page, in their own order. */
function mostPressing(points: readonly StoredPoint[]): StoredPoint[] {
  const urgency = ({ risk }: StoredPoint): number => (risk ? FINDING_RISKS.indexOf(risk) : -1);
  const chosen = new Set(points.toSorted((a, b) => urgency(a) - urgency(b)).slice(0, MOST_POINTS));
  return points.filter((point) => chosen.has(point));
}

export function keysOf({ points, sources }: StoredAnswer): string[] {
  return [...points.map(({ source }) => source), ...sources];
}

/** A source keeps its number when another has gone, since the model's reply cites by number. */
export function presentAnswer(stored: StoredAnswer, entries: ReadonlyMap<string, Entry>): Answer {
  return {
    ...stored,
    points: stored.points.map((point) => {
      const entry = entries.get(point.source);
      return {
        ...point,
        standard: entry?.type === "standard" ? { citation: entry.title, link: entry.link } : undefined,
      };
    }),
    sources: stored.sources.flatMap((key, index) => {
      const entry = entries.get(key);
      if (!entry) return [];
      const text = entry.type === "lesson" ? entry.text : opening(entry.text, LONGEST_SOURCE);
      return { ...entry, number: index + 1, text };
    }),
  };
}
