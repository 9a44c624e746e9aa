/** What people decided on the earlier versions of a text holds for the clauses that a revision left as they were. */
import { and, desc, eq, lt } from "drizzle-orm";
import { plainText } from "#contract/values/structured-text.ts";
import { locate } from "#engine/index.ts";
import type { Database } from "#platform/database/index.ts";
import { documents, findings } from "#schema/documents.ts";
import { type Part, partAt } from "./parts.ts";
import { relocate, wordingOf } from "./quotes.ts";
import type { Document } from "./visibility.ts";

type Row = typeof findings.$inferSelect;

/** Call it when a revision's first findings have been saved. */
export async function carryDecisions(db: Database, revised: Document, parts: readonly Part[]): Promise<void> {
  const fresh = await db.select().from(findings).where(eq(findings.documentId, revised.id));
  const freshByClause = byClause(fresh);
  const blocks = parts.flatMap((part) => part.blocks);
  const text = plainText(blocks);

  async function repeat({ decision, rejection, decidedById, decidedInId, decidedAt }: Row, { id }: Row): Promise<void> {
    await db
      .update(findings)
      .set({ decision, rejection, decidedById, decidedInId, decidedAt })
      .where(eq(findings.id, id));
  }

  /** A confirmed finding lasts while its words do, even if no rule raises it. */
  async function bringAlong({ id: _, ...earlier }: Row): Promise<void> {
    const span = relocate(earlier.quote, earlier.start ?? 0, text);
    if (!span) return;
    const isRaisedAnew = fresh.some(
      ({ start, quote }) => start !== null && start < span.end && span.start < start + quote.length,
    );
    if (isRaisedAnew && earlier.source !== "reviewer") return;
    await db.insert(findings).values({
      ...earlier,
      documentId: revised.id,
      part: partAt(parts, span.start),
      start: span.start,
      quote: text.slice(span.start, span.end),
      location: locate(blocks, span.start),
    });
  }

  for (const [clause, [first, ...others]] of await latestByClause(db, revised)) {
    if (!first) continue;
    const same = freshByClause.get(clause) ?? [];
    if (same.length === 0) {
      const confirmed = [first, ...others].find(({ decision }) => decision === "confirmed");
      if (confirmed) await bringAlong(confirmed);
      continue;
    }
    // Where the same words were decided both ways, or now stand in more places, it is not known which is which.
    const isClear = same.length <= others.length + 1 && others.every(({ decision }) => decision === first.decision);
    if (isClear && first.decision !== "suspected") for (const finding of same) await repeat(first, finding);
  }
}

/** The findings on each clause, from the latest earlier version that has any: one between may have been unreadable. */
async function latestByClause(db: Database, { seriesId, revision }: Document): Promise<Map<string, Row[]>> {
  const rows = await db
    .select({ finding: findings })
    .from(findings)
    .innerJoin(documents, eq(documents.id, findings.documentId))
    .where(and(eq(documents.seriesId, seriesId), lt(documents.revision, revision)))
    .orderBy(desc(documents.revision), findings.start);
  return new Map(
    Array.from(byClause(rows.map(({ finding }) => finding)), ([clause, all]) => [
      clause,
      all.filter(({ documentId }) => documentId === all[0]?.documentId),
    ]),
  );
}

function byClause(rows: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const clause = `${row.standard} ${wordingOf(row.quote)}`;
    groups.set(clause, [...(groups.get(clause) ?? []), row]);
  }
  return groups;
}
