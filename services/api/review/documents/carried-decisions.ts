/** What people decided on the earlier versions of a text holds for the clauses that a revision left as they were. */
import { and, asc, desc, eq, gt, lt } from "drizzle-orm";
import { isFigure, PICTURE_CHECK } from "#contract/common/findings.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { locate } from "#engine/index.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { asRaised, type FindingRow, updateRisk } from "./findings.ts";
import { whyFrozen } from "./freezing.ts";
import {
  addToHistories,
  addToHistory,
  type Entry,
  historiesOf,
  type NewEntry,
  reviewersDecisionIn,
} from "./history.ts";
import { loadParts, type Part, partAt } from "./parts.ts";
import { relocate, wordingOf } from "./quotes.ts";
import type { Document } from "./visibility.ts";

type Earlier = FindingRow & { history: NewEntry[]; isHeld: boolean };

/** Call it when a revision's first findings have been saved. */
export async function carryDecisions(db: Database, revised: Document, parts: readonly Part[]): Promise<void> {
  const fresh = await db.select().from(findings).where(eq(findings.documentId, revised.id));
  const freshByClause = byClause(fresh);

  for (const [clause, earlier] of await latestByClause(db, revised)) {
    const confirmed = earlier.filter(({ decision }) => decision === "confirmed");
    const binding = confirmed.find(({ isHeld }) => isHeld);
    const same = freshByClause.get(clause) ?? [];
    if (same.length === 0) {
      const lasting = binding ?? confirmed[0];
      const isRaisedAnew = ({ start, end }: { start: number; end: number }): boolean =>
        fresh.some((each) => each.start !== null && each.start < end && start < each.start + each.quote.length);
      // A confirmed finding lasts while its words do, even if no rule raises it.
      const copy = lasting && copyInto(revised, parts, lasting);
      if (copy && (binding || copy.source === "reviewer" || !isRaisedAnew(copy)))
        await addToHistory(db, only(await db.insert(findings).values(copy).returning()).id, lasting.history);
      continue;
    }
    // Where the words now stand in another number of places, it is not known which is which. Repeating them must not
    // free a drafter from the reviewers' confirmation.
    const isUniform =
      same.length < earlier.length && earlier.every(({ decision }) => decision === earlier[0]?.decision);
    for (const [index, { id }] of same.toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0)).entries()) {
      const source =
        same.length === earlier.length ? earlier[index] : (binding ?? (isUniform ? earlier[0] : undefined));
      await addToHistory(db, id, source?.history ?? []);
    }
  }
}

/** What the reviewers decide also holds for versions that the drafter uploaded while this one awaited them. */
export async function carryForward(
  context: Context,
  { seriesId, revision }: Document,
  decided: readonly FindingRow[],
  entry: NewEntry,
): Promise<void> {
  const { db } = context;
  const later = await db
    .select()
    .from(documents)
    .where(and(eq(documents.seriesId, seriesId), gt(documents.revision, revision)))
    .orderBy(asc(documents.revision))
    .for("update");
  for (const version of later) {
    if (await whyFrozen(context, version)) continue;
    const all = await db.select().from(findings).where(eq(findings.documentId, version.id));
    const there = byClause(all);
    const reached: string[] = [];
    const histories = await historiesOf(
      db,
      all.map(({ id }) => id),
    );
    let parts: Part[] | undefined;
    for (const [clause, [finding]] of byClause(decided)) {
      const same = there.get(clause) ?? [];
      if (finding && same.length === 0 && entry.act === "confirmed") {
        parts ??= await loadParts(db, version.id);
        const copy = copyInto(version, parts, finding);
        if (copy) reached.push(only(await db.insert(findings).values(copy).returning()).id);
      }
      // Undoing, rejecting or correcting in one place says nothing about a clause that stands in several.
      if (entry.act !== "confirmed" && same.length > 1) continue;
      for (const { id } of same) {
        const held = reviewersDecisionIn(histories.get(id) ?? []);
        const isSettledThere = held && (held.fromRevision === null || held.institutionId !== entry.institutionId);
        if (!isSettledThere && (held || entry.act !== "suspected")) reached.push(id);
      }
    }
    await addToHistories(db, reached, [{ ...entry, fromRevision: revision }]);
    await updateRisk(context, version);
  }
}

type Copy = typeof findings.$inferInsert & { start: number; end: number };

/** The finding as it would stand in another version, undecided. There is none if its words are not there. */
function copyInto(version: Document, parts: readonly Part[], finding: FindingRow): Copy | undefined {
  const blocks = parts.flatMap((part) => part.blocks);
  const text = plainText(blocks);
  const span = relocate(finding.quote, finding.start ?? 0, text);
  if (!span) return undefined;
  const { standard, furtherStandards, category, risk, reason, suggestion, rewrite, source, rule, doubt } = finding;
  return {
    ...{ standard, furtherStandards, category, risk, reason, suggestion, rewrite, source, rule, doubt },
    ...span,
    raisedAs: finding.raisedAs,
    documentId: version.id,
    part: partAt(parts, span.start),
    quote: text.slice(span.start, span.end),
    location: locate(blocks, span.start),
  };
}

/**
 * The findings on each clause, from the latest earlier version that has any: one between may have been unreadable.
 * A version on which the reviewers have decided goes before a later one that has only the drafter's decisions.
 */
async function latestByClause(db: Database, { seriesId, revision }: Document): Promise<Map<string, Earlier[]>> {
  const rows = await db
    .select({ finding: findings, revision: documents.revision })
    .from(findings)
    .innerJoin(documents, eq(documents.id, findings.documentId))
    .where(and(eq(documents.seriesId, seriesId), lt(documents.revision, revision)))
    .orderBy(desc(documents.revision), findings.start);
  const histories = await historiesOf(
    db,
    rows.map(({ finding }) => finding.id),
  );
  const earlier = rows.map(({ finding, revision }) => {
    const history = histories.get(finding.id) ?? [];
    const isHeld = reviewersDecisionIn(history) !== undefined;
    return { ...finding, history: history.map((entry) => carried(entry, revision)), isHeld };
  });
  return new Map(
    Array.from(byClause(earlier), ([clause, all]) => {
      const source = all.find(({ history }) => history.some(({ isReviewers }) => isReviewers)) ?? all[0];
      return [clause, all.filter(({ documentId }) => documentId === source?.documentId)];
    }),
  );
}

function carried({ id: _id, findingId: _findingId, position: _position, ...entry }: Entry, revision: number): NewEntry {
  return { ...entry, fromRevision: entry.fromRevision ?? revision };
}

function clauseOf(row: FindingRow): string {
  const finding = asRaised(row);
  // Another version may have other pictures beside the same words.
  if (finding.rule === PICTURE_CHECK) return finding.id;
  return `${finding.standard} ${wordingOf(finding.quote)} ${isFigure(finding) ? finding.reason : ""}`;
}

function byClause<Row extends FindingRow>(rows: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.set(clauseOf(row), [...(groups.get(clauseOf(row)) ?? []), row]);
  return groups;
}
