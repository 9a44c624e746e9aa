/** Which points of a text answer a turn, and what to say of them. */
import { searchTextOf } from "#api/common/full-text/index.ts";
import type { Span } from "#contract/common/structured-text.ts";
import type { ChatKind } from "#contract/knowledge/chat/values.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { Reading, StoredPoint } from "#schema/knowledge/chat.ts";
import { type Place, placeKey, type Question } from "./question.ts";
import { holdsTerm } from "./ranking.ts";

/** `passage` is what was asked about and no rule questions, or a proposed wording. */
export type Selection = { remarks: Notice[]; points: StoredPoint[]; passage?: string };

/** The numbers of the points that each earlier turn on this text showed, the oldest turn first. */
type Shown = readonly (readonly number[])[];

/** Words that nearly every clause has, and that so point to none. */
const IN_EVERY_CLAUSE = /^(?:企业|单位|部门|政府|项目|工作|给予|不得|必须)$/;

/** Everything. A text is said to have nothing in it only with `mayClear`, if it was read whole and has no point at all. */
export function selectAll(kind: ChatKind, { name, gaps, points }: Reading, { mayClear = false } = {}): Selection {
  const checks = points.filter(({ item }) => item).length;
  const toVerify = points.filter(({ isToVerify }) => isToVerify).length;
  const findings = points.length - checks - toVerify;
  const clear = kind === "review" ? "chat.foundNone" : "chat.checkedNone";
  const remarks = [
    checks > 0 && notice("chat.checked", { name, count: checks }),
    findings > 0 && notice("chat.found", { name, count: findings }),
    toVerify > 0 && notice("chat.toVerify", { name, count: toVerify }),
    points.length === 0 && gaps.length === 0 && notice(mayClear ? clear : "chat.textUnmarked", { name }),
  ];
  return { remarks: remarks.flatMap((remark) => remark || []), points };
}

/** The points about the last message, if this one goes on about them. */
export function selectRecalled(lastShown: readonly StoredPoint[], question: Question): Selection | undefined {
  const { places, numbers, namesText, wantsMore, wantsAll } = question;
  if (places.length + numbers.length > 0 || namesText || wantsMore || wantsAll) return undefined;
  const own = lastShown.filter(({ number }) => number === 0);
  const matching = withTerms(own, question);
  const points = matching.length === 0 && goesOn(question) ? own : matching;
  return points.length > 0 ? { remarks: [notice("chat.aboutLast")], points } : undefined;
}

/** It has no subject of its own, as 怎么改 has none, or asks for a way out. */
function goesOn({ terms, citations, passages, wantsFix }: Question): boolean {
  return wantsFix || terms.length + citations.length + passages.length === 0;
}

/** The points that hold most of the question's words, or else those whose clauses hold the most of them. */
function withTerms(points: readonly StoredPoint[], { terms, citations, passages }: Question): StoredPoint[] {
  if (citations.length > 0) return [];
  const telling = terms.filter((term) => !term.some((spelling) => IN_EVERY_CLAUSE.test(spelling)));
  const held = (...fields: string[]): number =>
    telling.filter((term) => holdsTerm(searchTextOf(...fields), term)).length;
  const close =
    passages.length > 0 ? [] : points.filter(({ quote, reason }) => held(quote, reason) > telling.length / 2);
  const most = Math.max(1, ...points.map(({ quote }) => held(quote)));
  return close.length > 0 ? close : points.filter(({ quote }) => held(quote) === most);
}

/** Undefined if the question is not about the text. */
export function selectAsked(kind: ChatKind, reading: Reading, question: Question, shown: Shown): Selection | undefined {
  const { name, points } = reading;
  const { places, numbers } = question;
  const about = (some: StoredPoint[]): Selection => ({
    remarks: some.length > 0 ? [notice("chat.about", { name, count: some.length })] : [],
    points: some,
  });

  if (places.length + numbers.length > 0) {
    const located = places.map((place) => ({ place: place.name, ...locate(reading, place) }));
    const isAsked = (point: StoredPoint): boolean =>
      numbers.includes(point.number) || located.some((each) => each.points.includes(point));
    const empty = located.filter((each) => each.points.length === 0);
    const selection = about(points.filter(isAsked));
    const remarks = [
      ...empty.map(({ place, clauses }) =>
        notice(clauses.length > 0 ? "chat.placeUnmarked" : "chat.placeMissing", { name, place }),
      ),
      ...numbers.filter((number) => !points[number - 1]).map((number) => notice("chat.noSuchPoint", { name, number })),
    ];
    return {
      ...selection,
      remarks: [...selection.remarks, ...remarks],
      passage: empty.flatMap(({ clauses }) => clauses.map(({ start, end }) => reading.text.slice(start, end))).join(""),
    };
  }
  const matching = withTerms(points, question);
  if (matching.length > 0 && !question.namesText) return about(matching);
  if (!goesOn(question)) return question.namesText ? selectAll(kind, reading) : undefined;
  if (question.wantsMore && points.length > 0) {
    const seen = new Set(shown.flat());
    const rest = points.filter(({ number }) => !seen.has(number));
    return rest.length > 0 ? about(rest) : { ...about([]), remarks: [notice("chat.noMore", { name })] };
  }
  // A bare 怎么改 is about whatever was shown last.
  const last = question.wantsAll || question.namesText ? [] : (shown.at(-1) ?? []);
  const isNarrowed = shown.length > 1 && last.length > 0;
  return isNarrowed ? about(points.filter(({ number }) => last.includes(number))) : selectAll(kind, reading);
}

/** The clauses at the places, and of the points, that a question names. */
export function clausesNamed(reading: Reading, { places, numbers }: Question): Span[] {
  const [place] = places;
  return place ? locate(reading, place).clauses : reading.points.filter(({ number }) => number === numbers[0]);
}

function locate({ clauses, points }: Reading, { keys }: Place): Pick<Reading, "clauses" | "points"> {
  const keyed = new Map([...new Set(clauses.map(({ location }) => location))].map((each) => [each, placeKey(each)]));
  const key = keys.find((each) => [...keyed.values()].some((location) => location.startsWith(each)));
  const isThere = ({ location }: { location: string }): boolean => Boolean(key && keyed.get(location)?.startsWith(key));
  return { clauses: clauses.filter(isThere), points: points.filter(isThere) };
}
