/** The part of every answer that needs no model. */

import { FINDING_RISKS } from "#contract/common/findings.ts";
import type { Answer } from "#contract/knowledge/chat/endpoints.ts";
import type { ChatKind } from "#contract/knowledge/chat/values.ts";
import { notice } from "#contract/notices.ts";
import type { Reading, StoredAnswer, StoredPoint } from "#schema/knowledge/chat.ts";
import { isShort, opening } from "./message.ts";
import { checkMessage } from "./practice.ts";
import { judgeProposal } from "./proposal.ts";
import { type Question, readQuestion } from "./question.ts";
import { type Selection, selectAll, selectAsked, selectRecalled } from "./selection.ts";
import { casesUnder, type Entry, type Shelf, searchSources } from "./sources.ts";

export type Asked = {
  kind: ChatKind;
  question: string;
  /** The conversation's latest text, if it has one. */
  reading: Reading | undefined;
  /** How that text came, if this turn brought it. */
  brought: "file" | "paste" | undefined;
  /** The points that each earlier turn on this text showed, the oldest turn first. */
  earlier: readonly (readonly StoredPoint[])[];
};

/** With `isUnjudged` the rules have nothing to say, and only the library can answer. */
type Said = Selection & Pick<StoredAnswer, "gaps"> & { isUnjudged?: boolean };

const MOST_POINTS = 20;
const MOST_BASES = 8;
const MOST_SOURCES = 13;
const LONGEST_PASSAGE = 600;
const LONGEST_SOURCE = 400;

export async function answerByRules(shelf: Shelf, asked: Asked): Promise<StoredAnswer> {
  const { kind, reading, brought } = asked;
  const question = readQuestion(asked.question, { followsText: reading !== undefined });
  const said = reading && brought ? sayOfNewText(asked, reading) : sayOfMessage(asked, question);
  const points = mostPressing(said.points);

  const bases = [...new Set(points.map(({ source }) => source))].slice(0, MOST_BASES);
  const standards = bases.filter((key) => points.some(({ source, risk }) => risk && source === key));
  const { lessons, others } = await searchSources(shelf, kind, question);
  const found = [...bases, ...lessons, ...(await casesUnder(shelf, standards)), ...others];
  const sources = [...new Set(found)].slice(0, MOST_SOURCES);

  const remarks = [...said.remarks];
  if (points.length < said.points.length) remarks.push(notice("chat.someShown", { shown: points.length }));
  // Beside a text's points the sources are only their grounds, unless the course has an answer too.
  const isInLibrary =
    points.length === 0 ? sources.length > 0 : lessons.length > 0 && points.every(({ number }) => number);
  if (said.isUnjudged) remarks.unshift(notice(sources.length > 0 ? "chat.inLibrary" : "chat.nothingFound"));
  else if (isInLibrary) remarks.push(notice("chat.inLibrary"));
  const passage = said.passage ? opening(said.passage, LONGEST_PASSAGE) : null;
  return { remarks, gaps: said.gaps, passage, points, sources };
}

/** A new text is answered in full whatever is asked, so that no question can hide a finding. */
function sayOfNewText({ kind, question, brought }: Asked, reading: Reading): Said {
  const own = brought === "file" ? checkMessage(kind, question, reading).points : [];
  const mayClear = own.length === 0 && (brought === "file" || !isShort(reading.text));
  return withGaps(reading, withOwn(selectAll(kind, reading, { mayClear }), own));
}

/** A message is always checked, whatever else it is taken to ask. */
function sayOfMessage({ kind, question: typed, reading, earlier }: Asked, question: Question): Said {
  const shown = earlier.map((points) => points.map(({ number }) => number).filter(Boolean));
  const proposal = judgeProposal(kind, reading, typed, shown.at(-1) ?? []);
  if (proposal) return { ...proposal, gaps: [] };
  const own = checkMessage(kind, typed, reading);
  const recalled = own.points.length === 0 ? selectRecalled(earlier.at(-1) ?? [], question) : undefined;
  if (recalled) return { ...recalled, gaps: [] };
  const ofText = reading && selectAsked(kind, reading, question, shown);
  if (ofText) {
    const isJudged = own.points.length > 0 || question.terms.length === 0 || ofText.points.length > 0;
    const remarks = isJudged ? ofText.remarks : [...ofText.remarks, notice("chat.notJudged")];
    return withGaps(reading, withOwn({ ...ofText, remarks }, own.points));
  }

  const isUnjudged = own.points.length === 0;
  const { remarks, points } = withOwn(
    { remarks: isUnjudged ? [notice("chat.notJudged")] : [], points: [] },
    own.points,
  );
  if (reading) remarks.push(notice("chat.stillAbout", { name: reading.name }));
  return { remarks, points, gaps: own.gaps, isUnjudged };
}

function withOwn(selection: Selection, own: readonly StoredPoint[]): Selection {
  if (own.length === 0) return selection;
  return {
    ...selection,
    remarks: [notice("chat.inQuestion"), ...selection.remarks],
    points: [...own, ...selection.points],
  };
}

function withGaps({ name, gaps }: Reading, selection: Selection): Said {
  const partly = gaps.length > 0 ? [notice("chat.partlyRead", { name })] : [];
  return { ...selection, gaps, remarks: [...partly, ...selection.remarks] };
}

/**
 * Of the text's points, the checklist's and then the highest risks, as many as fit a page, in their own order. The
 * message's own are all shown, since they cannot be asked for later.
 */
function mostPressing(points: readonly StoredPoint[]): StoredPoint[] {
  const urgency = ({ risk }: StoredPoint): number => (risk ? FINDING_RISKS.indexOf(risk) : -1);
  const numbered = points.filter(({ number }) => number > 0);
  const chosen = new Set(numbered.toSorted((a, b) => urgency(a) - urgency(b)).slice(0, MOST_POINTS));
  return points.filter((point) => point.number === 0 || chosen.has(point));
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
