/** The library as a chat sees it: standards, articles, cases, lessons and the checklist, each under one key. */
import { and, inArray, isNotNull, isNull, or, type SQL } from "drizzle-orm";
import { holds, searchTextOf } from "#api/common/full-text/index.ts";
import { type ArticleQuery, citeStandards, findArticles } from "#api/common/statutes/index.ts";
import { STARTER_PASSAGES } from "#api/knowledge/learning/index.ts";
import { listCases } from "#api/knowledge/library/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { articleKey, statuteLink } from "#contract/common/statutes/values.ts";
import { inTitleMarks } from "#contract/common/title-marks.ts";
import { checklistNames } from "#contract/knowledge/chat/efficiency.ts";
import type { Source } from "#contract/knowledge/chat/endpoints.ts";
import type { ChatKind } from "#contract/knowledge/chat/values.ts";
import { caseLink, standardLink } from "#contract/knowledge/library/values.ts";
import { EFFICIENCY_RULES } from "#engine/efficiency/index.ts";
import { RULES } from "#engine/rules/index.ts";
import { findStandard, STANDARDS } from "#engine/standards/index.ts";
import type { Database } from "#platform/database/index.ts";
import { cases } from "#schema/knowledge/library-cases.ts";
import type { Question } from "./question.ts";
import { rank } from "./ranking.ts";

export type Entry = Omit<Source, "number"> & { key: string; searchText: string; gist: string };

/** Without a `reader`, it holds only what is public: the standards, their instruments, the teaching cases and lessons. */
export type Shelf = { db: Database; reader: Caller | undefined; opensLessons: boolean };

const MOST_OF_TYPE: Record<Source["type"], number> = { checklist: 3, standard: 4, article: 3, lesson: 2, case: 3 };
const MOST_CITED = 10;
const NEWEST_SAVED = { pageNum: 1, pageSize: 50 };

/** A user who has had the library taken from their menu gets what a visitor gets. */
export function shelfOf(db: Database, caller: Caller | undefined): Shelf {
  const menu = caller?.menu ?? [];
  return { db, reader: menu.includes("/search") ? caller : undefined, opensLessons: menu.includes("/exam") };
}

export function checklistKey(rule: string): string {
  return `checklist:${rule}`;
}

function lessonKey(title: string): string {
  return `lesson:${title}`;
}

/** The keys of the course's passages that answer a question, and of what else best matches it. */
export async function searchSources(
  shelf: Shelf,
  kind: ChatKind,
  question: Question,
): Promise<{ lessons: string[]; others: string[] }> {
  const others = await searchByWords(shelf, kind, question);
  const isOnChecklist = others.some((key) => key.startsWith(checklistKey("")));
  return { lessons: isOnChecklist ? [] : question.passages.map(lessonKey), others };
}

async function searchByWords(shelf: Shelf, kind: ChatKind, { terms, citations }: Question): Promise<string[]> {
  if (terms.length + citations.length === 0) return [];
  const words = terms.flat();
  const labels = citations.map((citation) => citation.slice(citation.lastIndexOf("第")));
  const holdsAny = or(...words.map((word) => holds(cases.searchText, word)));
  const entries = [
    ...(kind === "efficiency" ? CHECKLIST_ENTRIES : []),
    ...(await standardEntries(
      shelf,
      STANDARDS.map(({ id }) => id),
    )),
    ...(await articleEntries(shelf, labels.length > 0 ? { labels } : { words })),
    ...lessonEntries(shelf),
    ...(await caseEntries(shelf, isNotNull(cases.teachingKey))),
    ...(holdsAny ? await caseEntries(shelf, and(isNull(cases.teachingKey), holdsAny), NEWEST_SAVED) : []),
  ];
  if (citations.length > 0) {
    const isCited = ({ title }: Entry): boolean => citations.some((citation) => searchTextOf(title).includes(citation));
    return entries
      .filter(isCited)
      .slice(0, MOST_CITED)
      .map(({ key }) => key);
  }
  const ranked = rank(entries, terms);
  // What the checklist speaks of is no question of competition, whatever words it shares with a standard or a case.
  const isOnChecklist = ranked.some(({ type }) => type === "checklist");
  return Object.entries(MOST_OF_TYPE)
    .filter(([type]) => !isOnChecklist || type === "checklist" || type === "article")
    .flatMap(([wanted, most]) => ranked.filter(({ type }) => type === wanted).slice(0, most))
    .map(({ key }) => key);
}

/** The keys of a few cases under these standards, one for each. */
export async function casesUnder({ db, reader }: Shelf, standards: readonly string[]): Promise<string[]> {
  if (standards.length === 0) return [];
  const { records } = await listCases(db, reader, inArray(cases.standard, [...standards]), NEWEST_SAVED);
  return standards
    .flatMap((id) => records.find(({ standard }) => standard.id === id) ?? [])
    .slice(0, MOST_OF_TYPE.case)
    .map(({ id }) => `case:${id}`);
}

/** Those of the keys that still name something on this shelf. */
export async function lookUp(shelf: Shelf, keys: readonly string[]): Promise<Map<string, Entry>> {
  const partsOf = (type: string): string[][] =>
    keys.filter((key) => key.startsWith(`${type}:`)).map((key) => key.split(":").slice(1));
  const caseIds = partsOf("case").flat();
  const articles = partsOf("article").map(([statuteId = "", key = ""]) => {
    const [number = 0, insertion] = key.split("-").map(Number);
    return { statuteId, number, insertion };
  });
  const entries = [
    ...CHECKLIST_ENTRIES,
    ...lessonEntries(shelf),
    ...(await standardEntries(shelf, keys.filter(findStandard))),
    ...(await articleEntries(shelf, { articles })),
    ...(caseIds.length > 0 ? await caseEntries(shelf, inArray(cases.id, caseIds)) : []),
  ];
  return new Map(entries.map((entry) => [entry.key, entry]));
}

const CHECKLIST_ENTRIES: readonly Entry[] = EFFICIENCY_RULES.map(
  ({ id, item, summary, reason, suggestion, flagged }) => ({
    key: checklistKey(id),
    type: "checklist",
    title: `${checklistNames[item].zh}：${summary}`,
    text: suggestion,
    link: null,
    isFictional: false,
    searchText: searchTextOf("机关效能", checklistNames[item].zh, summary, reason, suggestion, ...flagged),
    gist: summary,
  }),
);

const LESSON_ENTRIES: readonly Entry[] = STARTER_PASSAGES.map((passage) => ({
  ...passage,
  key: lessonKey(passage.title),
  type: "lesson",
  isFictional: false,
  searchText: searchTextOf(passage.title, passage.text),
  gist: passage.title,
}));

function lessonEntries({ opensLessons }: Shelf): readonly Entry[] {
  return opensLessons ? LESSON_ENTRIES : LESSON_ENTRIES.map((entry) => ({ ...entry, link: null }));
}

/** A summary is terse, so a standard is also found by the everyday words of the rules that cite it first. */
const WORDS_OF_RULES = new Map(
  STANDARDS.map(({ id }) => {
    const citing = RULES.filter(({ standards }) => Object.values(standards).some(([first]) => first === id));
    return [id, searchTextOf(...citing.flatMap(({ reason, unlawful }) => [reason, ...unlawful.slice(0, 2)]))];
  }),
);

async function standardEntries({ db, reader }: Shelf, ids: readonly string[]): Promise<Entry[]> {
  return ids.map(await citeStandards(db, ids)).map(({ id, citation, summary, text }) => ({
    key: id,
    type: "standard",
    title: citation,
    text: text ? `“${text}”` : summary,
    link: reader ? standardLink(citation) : null,
    isFictional: false,
    searchText: `${searchTextOf(summary, text)}${WORDS_OF_RULES.get(id)}`,
    gist: summary,
  }));
}

async function articleEntries({ db, reader }: Shelf, query: ArticleQuery): Promise<Entry[]> {
  const found = await findArticles(db, query, { isPublic: !reader });
  return found.map(({ statuteId, number, insertion, title, label, text, searchText }) => ({
    key: `article:${statuteId}:${articleKey({ number, insertion })}`,
    type: "article",
    title: inTitleMarks(title) + label,
    text,
    link: reader ? statuteLink(statuteId, { number, insertion }) : null,
    isFictional: false,
    searchText,
    gist: title,
  }));
}

async function caseEntries(
  { db, reader }: Shelf,
  scope: SQL | undefined,
  paging?: typeof NEWEST_SAVED,
): Promise<Entry[]> {
  const { records } = await listCases(db, reader, scope, paging);
  return records.map(({ id, title, quote, reason, suggestion, lesson, isFictional }) => ({
    key: `case:${id}`,
    type: "case",
    title,
    text: `“${quote}”${reason}`,
    link: reader ? caseLink(id) : null,
    isFictional,
    searchText: searchTextOf(title, quote, reason, suggestion, lesson),
    gist: title,
  }));
}
