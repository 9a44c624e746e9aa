import { and, eq, notExists } from "drizzle-orm";
import type { Analysis, FinishedAnalysis } from "#api/common/engine-sandbox/index.ts";
import { isFigure, isPending, PICTURE_CHECK } from "#contract/common/findings.ts";
import { plainText, type Span } from "#contract/common/structured-text.ts";
import { localRuleIdOf } from "#contract/review/rule-library/values.ts";
import type { Finding } from "#engine/index.ts";
import { type Database, only } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import { documents, findingHistory, findings } from "#schema/review/documents.ts";
import { carryDecisions } from "./carried-decisions.ts";
import { carriedDetails, detailsOf } from "./details.ts";
import { applyExemptions } from "./exemptions.ts";
import { asRaised, IS_ENGINES, recordDoubts, standingRisk } from "./findings.ts";
import { type Part, partAt, replaceParts, splitIntoParts } from "./parts.ts";
import { relocate } from "./quotes.ts";
import { saveTenderReading } from "./tenders.ts";
import type { Document } from "./visibility.ts";

/** Call it in a transaction that holds the document. A failed analysis leaves earlier text and findings as they were. */
export async function saveAnalysis(db: Database, document: Document, analysis: Analysis): Promise<Document> {
  const { id } = document;
  const status = analysis.status === "reviewed" && document.modelGaps.length > 0 ? "partial" : analysis.status;
  if (analysis.status !== "failed") await saveFindings(db, document, analysis);
  const outcome =
    analysis.status === "failed"
      ? { problems: [analysis.cause] }
      : { ...recordOf(document, analysis), ...(await carriedDetails(db, document)) };
  const saved = await db
    .update(documents)
    .set({
      ...outcome,
      status,
      progress: null,
      risk: await standingRisk(db, id, status),
      analysedAt: new Date(),
    })
    .where(eq(documents.id, id))
    .returning();
  return only(saved);
}

function recordOf(
  document: Document,
  { gaps, format, kind, concernsBusiness, engineVersion, description }: FinishedAnalysis,
): Partial<Document> {
  return {
    ...(document.correctedAt ? {} : detailsOf(description, document.title)),
    problems: [...gaps, ...document.modelGaps],
    format,
    kind,
    concernsBusiness,
    engineVersion,
  };
}

async function saveFindings(db: Database, document: Document, analysis: FinishedAnalysis): Promise<void> {
  const { id: documentId, revision, engineVersion } = document;
  const parts = splitIntoParts(analysis.blocks);
  await replaceParts(db, documentId, parts);
  if (analysis.tender) await saveTenderReading(db, documentId, analysis.tender);

  const ofDocument = eq(findings.documentId, documentId);
  const itsHistory = db.select().from(findingHistory).where(eq(findingHistory.findingId, findings.id));
  const replaced = await db
    .delete(findings)
    .where(and(ofDocument, eq(findings.decision, "suspected"), IS_ENGINES, notExists(itsHistory)))
    .returning({ start: findings.start, standard: findings.standard, reason: findings.doubt });
  const judged = await moveKeptFindings(db, documentId, parts, plainText(analysis.blocks));

  const fresh = analysis.findings
    .filter((finding) => !judged.some((earlier) => settles(earlier, finding)))
    .map((finding) => ({ ...finding, documentId, part: partAt(parts, finding.start) }));
  for (const batch of batchesOf(fresh)) await db.insert(findings).values(batch);
  const doubts = replaced.flatMap(({ start, standard, reason }) =>
    start !== null && reason ? { start, standard, reason } : [],
  );
  await recordDoubts(db, documentId, doubts);
  if (revision > 1 && !engineVersion) await carryDecisions(db, document, parts);
  await applyExemptions(db, document);
}

type Judged = Span & Pick<typeof findings.$inferSelect, "standard" | "decision" | "source" | "reason" | "rule">;

/** What people decided or undid, and what they or the model added, outlives a new analysis. Gives all but the model's. */
async function moveKeptFindings(db: Database, documentId: string, parts: Part[], text: string): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const kept of await db.select().from(findings).where(eq(findings.documentId, documentId))) {
    const span = relocate(kept.quote, kept.start ?? 0, text);
    const start = span?.start ?? null;
    const quote = span ? text.slice(span.start, span.end) : kept.quote;
    await db
      .update(findings)
      .set({ start, quote, part: partAt(parts, start) })
      .where(eq(findings.id, kept.id));
    if (span && kept.source !== "model") judged.push({ ...asRaised(kept), ...span });
  }
  return judged;
}

/**
 * Newer rules may cut a clause a little differently, but a decision on a fragment says nothing of the whole. Nor does
 * a rejection under one standard clear the clause under another, nor a decision on one sum say anything of a new one.
 */
function settles(judged: Judged, fresh: Finding): boolean {
  // The check on pictures is about the places that it names, and not about the words that it quotes.
  if (judged.rule === PICTURE_CHECK || fresh.rule === PICTURE_CHECK) return judged.reason === fresh.reason;
  if (isFigure(fresh) && judged.reason !== fresh.reason) return false;
  const shared = Math.min(judged.end, fresh.end) - Math.max(judged.start, fresh.start);
  // A local rule is often written from the very finding that a person added.
  if (judged.source === "reviewer")
    return localRuleIdOf(fresh.rule) !== null && judged.standard === fresh.standard && shared > 0;
  if (judged.decision !== "confirmed" && judged.standard !== fresh.standard) return false;
  return shared >= 0.8 * (fresh.end - fresh.start);
}

/** Whether there is a text with findings to work on. After a failed analysis, they are those of an earlier one. */
export function hasResult({ status, engineVersion }: Document): boolean {
  return !isPending(status) && engineVersion !== null;
}
