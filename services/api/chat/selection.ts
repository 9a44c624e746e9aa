/** Which points of a text answer a turn, and what to say of them. */
import { searchTextOf } from "#api/full-text/index.ts";
import { type Notice, notice } from "#contract/notices/index.ts";
import type { ChatKind } from "#contract/values/chat.ts";
import type { Span } from "#contract/values/structured-text.ts";
import type { Reading, StoredPoint } from "#schema/chat.ts";
import { type Place, placeKey, type Question } from "./question.ts";
import { holdsTerm } from "./ranking.ts";

/** `unmarked` are the clauses that were asked about, and that no rule questions. */
export type Selection = { remarks: Notice[]; points: StoredPoint[]; unmarked: Span[] };

/** The numbers of the points that each earlier turn on this text showed, the oldest turn first. */
export type Shown = readonly (readonly number[])[];

/** Everything. Only a text that was read whole can be said to have nothing in it. */
export function selectAll(kind: ChatKind, { name, gaps, points }: Reading): Selection {
  const checks = points.filter(({ item }) => item).length;
  const findings = points.length - checks;
  const isWhole = gaps.length === 0;
  const remarks = [
    checks > 0 && notice("chat.checked", { name, count: checks }),
    checks === 0 && kind === "efficiency" && isWhole && notice("chat.checkedNone", { name }),
    findings > 0 && notice("chat.found", { name, count: findings }),
    findings === 0 && kind === "review" && isWhole && notice("chat.foundNone", { name }),
  ];
  return { remarks: remarks.flatMap((remark) => remark || []), points, unmarked: [] };
}

/** Undefined if the question is not about the text. */
export function selectAsked(kind: ChatKind, reading: Reading, question: Question, shown: Shown): Selection | undefined {
  const { name, points } = reading;
  const { places, numbers, terms, citations, passages } = question;
  const about = (some: StoredPoint[]): Selection => ({
    remarks: some.length > 0 ? [notice("chat.about", { name, count: some.length })] : [],
    points: some,
    unmarked: [],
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
      unmarked: empty.flatMap((each) => each.clauses),
    };
  }
  const otherwise = question.namesText ? selectAll(kind, reading) : undefined;
  if (citations.length + passages.length > 0) return otherwise;
  if (terms.length > 0) {
    const matching = points.filter(({ quote, reason }) => {
      const searchText = searchTextOf(quote, reason);
      return terms.filter((term) => holdsTerm(searchText, term)).length > terms.length / 2;
    });
    return matching.length > 0 ? about(matching) : otherwise;
  }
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

function locate({ clauses, points }: Reading, { keys }: Place): Pick<Reading, "clauses" | "points"> {
  const keyed = new Map([...new Set(clauses.map(({ location }) => location))].map((each) => [each, placeKey(each)]));
  const key = keys.find((each) => [...keyed.values()].some((location) => location.startsWith(each)));
  const isThere = ({ location }: { location: string }): boolean => Boolean(key && keyed.get(location)?.startsWith(key));
  return { clauses: clauses.filter(isThere), points: points.filter(isThere) };
}
