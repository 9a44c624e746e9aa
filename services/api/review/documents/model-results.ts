/** What a model's reading does to a document. It can add and doubt findings; it cannot remove or decide one. */
import { and, eq, isNotNull, type SQL } from "drizzle-orm";
import { type Known, type Reading, type Subject, withoutRepeats } from "#api/review/model-prompts/index.ts";
import { PICTURE_CHECK } from "#contract/common/findings.ts";
import { type Database, only } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import type { Platform } from "#platform/index.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { changingFindings, reviewFinished } from "./events.ts";
import { applyExemptions } from "./exemptions.ts";
import { asRaised, IS_ENGINES, recordDoubts, standingRisk } from "./findings.ts";
import { loadParts, partAt } from "./parts.ts";
import type { Document } from "./visibility.ts";

/** What the model is given. Findings and notes that people wrote are not sent. */
export async function subjectOf(db: Database, { id, kind }: Document): Promise<Subject> {
  return {
    blocks: (await loadParts(db, id)).flatMap((part) => part.blocks),
    kind: kind ?? "policy",
    engineFindings: await placedFindings(db, id, IS_ENGINES),
  };
}

/**
 * Call it in a transaction that holds a reviewed or partial document. Gives how many findings were added.
 * It refuses if the findings are frozen.
 */
export async function saveReading(platform: Platform, document: Document, reading: Reading): Promise<number> {
  const { db } = platform;
  const { id: documentId } = document;
  await changingFindings.publish(platform, document);
  const parts = await loadParts(db, documentId);
  const added = withoutRepeats(reading.findings, await placedFindings(db, documentId));
  for (const batch of batchesOf(added))
    await db
      .insert(findings)
      .values(
        batch.map((each) => ({ ...each, documentId, part: partAt(parts, each.start), source: "model" as const })),
      );
  await applyExemptions(db, document);
  if (reading.isWhole)
    await db
      .update(findings)
      .set({ doubt: null })
      .where(and(eq(findings.documentId, documentId), isNotNull(findings.doubt)));
  await recordDoubts(db, documentId, reading.doubts);
  await replaceGaps(platform, document, reading.gaps);
  return added.length;
}

/** The review is the engine's again, whole or not as that was. Call it as `saveReading`. */
export async function clearModelGaps(platform: Platform, document: Document): Promise<void> {
  await changingFindings.publish(platform, document);
  await replaceGaps(platform, document, []);
}

async function replaceGaps(platform: Platform, document: Document, modelGaps: Reading["gaps"]): Promise<void> {
  const { db } = platform;
  const enginesGaps = document.problems.filter(({ key }) => !document.modelGaps.some((gap) => gap.key === key));
  const problems = [...enginesGaps, ...modelGaps];
  const status = problems.length > 0 ? "partial" : "reviewed";
  const saved = await db
    .update(documents)
    .set({ modelGaps, problems, status, risk: await standingRisk(db, document.id, status) })
    .where(eq(documents.id, document.id))
    .returning();
  await reviewFinished.publish(platform, only(saved));
}

async function placedFindings(db: Database, documentId: string, which?: SQL): Promise<Known[]> {
  const rows = await db
    .select()
    .from(findings)
    .where(and(eq(findings.documentId, documentId), which))
    .orderBy(findings.start);
  // The check on pictures says nothing about the words that it quotes.
  return rows
    .map(asRaised)
    .flatMap(({ start, ...row }) =>
      start === null || row.rule === PICTURE_CHECK ? [] : { ...row, start, end: start + row.quote.length },
    );
}
