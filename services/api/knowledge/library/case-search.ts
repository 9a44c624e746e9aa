import { and, eq, isNotNull, isNull } from "drizzle-orm";
import type { z } from "zod";
import { excerpt, highlight, holds, searchTextOf, termsOf } from "#api/common/full-text/index.ts";
import type { Caller } from "#contract/common/people.ts";
import type { CaseHit, caseEndpoints } from "#contract/knowledge/library/case-endpoints.ts";
import { findStandard } from "#engine/standards/index.ts";
import type { Database } from "#platform/database/index.ts";
import type { Page } from "#platform/database/lists.ts";
import { cases } from "#schema/knowledge/library-cases.ts";
import { listCases } from "./case-lists.ts";

type Query = z.output<typeof caseEndpoints.search.input>;
type CaseText = Record<"title" | "quote" | "standard" | "reason" | "suggestion" | "lesson", string>;

export function searchTextOfCase({ title, quote, standard, reason, suggestion, lesson }: CaseText): string {
  return searchTextOf(title, quote, findStandard(standard)?.citation, reason, suggestion, lesson);
}

export async function searchCases(db: Database, caller: Caller, query: Query): Promise<Page<CaseHit>> {
  const { keyword, category, source } = query;
  const terms = termsOf(keyword);
  const matching = and(
    category && eq(cases.category, category),
    source && (source === "teaching" ? isNotNull(cases.teachingKey) : isNull(cases.teachingKey)),
    ...terms.map((term) => holds(cases.searchText, term)),
  );
  const { records, total } = await listCases(db, caller, matching, query);
  return {
    records: records.map((found) => {
      const notes = [found.lesson, found.reason, found.suggestion].filter(Boolean).map((note) => excerpt(note, terms));
      const note = notes.find((pieces) => pieces.some(({ isMatch }) => isMatch)) ?? notes[0] ?? [];
      return { ...found, marks: { title: highlight(found.title, terms), quote: highlight(found.quote, terms), note } };
    }),
    total,
  };
}
