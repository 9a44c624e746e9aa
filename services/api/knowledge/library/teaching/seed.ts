import { notInArray, sql } from "drizzle-orm";
import { findStandard } from "#engine/standards/index.ts";
import type { Database } from "#platform/database/index.ts";
import { cases } from "#schema/knowledge/library-cases.ts";
import { searchTextOfCase } from "../case-search.ts";
import { CONDUCT } from "./conduct.ts";
import { COSTS } from "./costs.ts";
import { FREE_FLOW } from "./free-flow.ts";
import { MARKET_ACCESS } from "./market-access.ts";
import { PROCUREMENT } from "./procurement.ts";
import { TENDERING } from "./tendering.ts";

const TEACHING_CASES = [MARKET_ACCESS, FREE_FLOW, COSTS, CONDUCT, TENDERING, PROCUREMENT].flat();

/** Brings the stored teaching cases up to this version's, and keeps the ids of those that were there. */
export async function seedTeachingCases(db: Database): Promise<void> {
  const rows = TEACHING_CASES.map(({ key, ...text }) => {
    const standard = findStandard(text.standard);
    if (!standard) throw new Error(`The teaching case "${key}" cites "${text.standard}", which is no standard`);
    return { ...text, teachingKey: key, category: standard.category, searchText: searchTextOfCase(text) };
  });
  await db.transaction(async () => {
    await db.lock("teaching cases");
    await db.delete(cases).where(
      notInArray(
        cases.teachingKey,
        rows.map(({ teachingKey }) => teachingKey),
      ),
    );
    await db
      .insert(cases)
      .values(rows)
      .onConflictDoUpdate({
        target: cases.teachingKey,
        set: {
          title: sql`excluded.title`,
          quote: sql`excluded.quote`,
          standard: sql`excluded.standard`,
          category: sql`excluded.category`,
          risk: sql`excluded.risk`,
          reason: sql`excluded.reason`,
          suggestion: sql`excluded.suggestion`,
          lesson: sql`excluded.lesson`,
          searchText: sql`excluded.search_text`,
        },
      });
  });
}
