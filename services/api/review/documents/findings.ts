import { and, asc, eq, inArray, lt, ne, type SQL, sql } from "drizzle-orm";
import { citeStandards } from "#api/common/statutes/index.ts";
import { overallRisk, type ReviewStatus, type Risk } from "#contract/common/findings.ts";
import type { Caller } from "#contract/common/people.ts";
import { hasRecognisedFigures } from "#contract/common/structured-text.ts";
import type { Doubt } from "#contract/review/deep-analysis/values.ts";
import type { Finding, FindingWithHistory, HistoryEntry } from "#contract/review/documents/endpoints.ts";
import { localRuleIdOf } from "#contract/review/rule-library/values.ts";
import { findStandard } from "#engine/index.ts";
import type { Database } from "#platform/database/index.ts";
import { countWhere } from "#platform/database/lists.ts";
import type { Platform } from "#platform/index.ts";
import { users } from "#schema/identity/accounts.ts";
import { documentParts, documents, findings } from "#schema/review/documents.ts";
import { documentsChanged } from "./events.ts";
import { exemptionStates } from "./exemptions.ts";
import { changesIn, type Entry, historiesOf, isReviewing, lockIn } from "./history.ts";
import { recognisedParts } from "./parts.ts";
import { precedentsIn } from "./precedents.ts";
import type { Document } from "./visibility.ts";

export type FindingRow = typeof findings.$inferSelect;

export const IS_ENGINES: SQL = inArray(findings.source, ["rule", "scorer", "check"]);

export type Listed = Finding & Pick<FindingRow, "rule" | "decidedById">;

/** The finding without people's corrections, as an analysis would raise it again. */
export function asRaised(finding: FindingRow): FindingRow {
  return { ...finding, ...finding.raisedAs };
}

/** A document's findings in the order of its text: all of them, or those in one part. */
export async function listFindings(db: Database, documentId: string, part?: number): Promise<Listed[]> {
  const ofDocument = eq(findings.documentId, documentId);
  const earlier = part && part > 1 ? await db.$count(findings, and(ofDocument, lt(findings.part, part))) : 0;
  const rows = await db
    .select({ finding: findings, decidedBy: users.displayName })
    .from(findings)
    .leftJoin(users, eq(users.id, findings.decidedById))
    .where(and(ofDocument, part ? eq(findings.part, part) : undefined))
    .orderBy(asc(findings.part), asc(findings.start), asc(findings.id));
  const cite = await citeStandards(
    db,
    rows.flatMap(({ finding }) => [finding.standard, ...finding.furtherStandards]),
  );
  return rows.map(({ finding, decidedBy }, index) => ({
    ...finding,
    number: earlier + index + 1,
    span: finding.start === null ? null : { start: finding.start, end: finding.start + finding.quote.length },
    standard: cite(finding.standard),
    furtherStandards: finding.furtherStandards.map(cite),
    isCorrected: finding.raisedAs !== null,
    decidedBy,
    decidedAt: finding.decidedAt?.toISOString() ?? null,
  }));
}

/** Some of a document's findings, as the caller's cards show them. */
export async function withHistory(
  db: Database,
  caller: Caller,
  document: Document,
  listed: readonly Listed[],
): Promise<FindingWithHistory[]> {
  if (listed.length === 0) return [];
  const ids = listed.map(({ id }) => id);
  const histories = await historiesOf(db, ids);
  const person = { institutionId: caller.institutionId, isReviewers: await isReviewing(db, caller, document) };
  const recognised = await recognisedParts(db, document.id, listed);
  const exemptions = await exemptionStates(db, caller.institutionId, histories);
  const precedents = await precedentsIn(db, caller, document, ids);
  return listed.map((finding) => {
    const history = histories.get(finding.id) ?? [];
    const scanned = recognised.find(({ part }) => part === finding.part);
    return {
      ...finding,
      history: history.map(shownEntry),
      version: changesIn(history).length,
      isLocked: lockIn(history, person, document) !== undefined,
      figuresRecognised: Boolean(
        scanned && finding.span && hasRecognisedFigures(scanned.blocks, finding.span, scanned.start),
      ),
      isLocal: localRuleIdOf(finding.rule) !== null,
      exemption: exemptions.get(finding.id) ?? null,
      precedent: precedents.get(finding.id) ?? null,
    };
  });
}

function shownEntry({ correction, at, ...entry }: Entry): HistoryEntry {
  const shown = { ...entry, at: at.toISOString() };
  if (!correction) return shown;
  const { standard, ...replaced } = correction.before;
  return {
    ...shown,
    replaced: { ...replaced, ...(standard && { standard: findStandard(standard)?.citation ?? standard }) },
  };
}

export function countByPart(db: Database, documentId: string): Promise<{ findings: number; suspected: number }[]> {
  return db
    .select({
      findings: sql<number>`count(${findings.id})::int`,
      suspected: countWhere(eq(findings.decision, "suspected")),
    })
    .from(documentParts)
    .leftJoin(findings, and(eq(findings.documentId, documentParts.documentId), eq(findings.part, documentParts.part)))
    .where(eq(documentParts.documentId, documentId))
    .groupBy(documentParts.part)
    .orderBy(documentParts.part);
}

export async function recordDoubts(db: Database, documentId: string, doubts: readonly Doubt[]): Promise<void> {
  for (const { start, standard, reason } of doubts)
    await db
      .update(findings)
      .set({ doubt: reason })
      .where(
        and(
          eq(findings.documentId, documentId),
          eq(findings.start, start),
          eq(findings.standard, standard),
          IS_ENGINES,
        ),
      );
}

/** The risk that a document in this status has by the findings that stand. */
export async function standingRisk(db: Database, documentId: string, status: ReviewStatus): Promise<Risk | null> {
  const standing = await db
    .selectDistinct({ risk: findings.risk })
    .from(findings)
    .where(and(eq(findings.documentId, documentId), ne(findings.decision, "rejected")));
  return overallRisk(
    status,
    standing.map(({ risk }) => risk),
  );
}

/** Call it after a change to the findings outside an analysis, in the transaction that holds the document. */
export async function updateRisk(platform: Platform, { id, status }: Document): Promise<void> {
  const { db } = platform;
  await db
    .update(documents)
    .set({ risk: await standingRisk(db, id, status) })
    .where(eq(documents.id, id));
  await documentsChanged.publish(platform, { documentIds: [id] });
}
