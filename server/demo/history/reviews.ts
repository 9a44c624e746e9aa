/**
 * Stores the story's reviews. Each text is read and judged by the real reader and engine, but in this process, and the
 * rows are written in bulk with their dates: one upload and one job for each would take minutes.
 */
import { randomUUID } from "node:crypto";
import { headingOf, passageOf } from "#api/knowledge/library/index.ts";
import { overallRisk } from "#contract/common/findings.ts";
import { type Block, plainText } from "#contract/common/structured-text.ts";
import { describeDocument, ENGINE_VERSION, reviewText } from "#engine/index.ts";
import { readDocument } from "#formats/read/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import type { FileStore } from "#platform/file-store.ts";
import type { Platform } from "#platform/index.ts";
import { files } from "#schema/common/files.ts";
import { passages } from "#schema/knowledge/library-passages.ts";
import { documentParts, documents, findingHistory, findings } from "#schema/review/documents.ts";
import { particulars } from "#schema/review/particulars.ts";
import type { Measure, Review } from "./story.ts";

type Analysed = ReturnType<typeof reviewText> & { measure: Measure; blocks: Block[]; hash: string; size: number };

type Rows = {
  file: typeof files.$inferInsert;
  document: typeof documents.$inferInsert;
  part: typeof documentParts.$inferInsert;
  findings: (typeof findings.$inferInsert)[];
  history: (typeof findingHistory.$inferInsert)[];
  passages: (typeof passages.$inferInsert)[];
  particulars: typeof particulars.$inferInsert;
};

const REJECTION = "经核实，该条款有上位法依据，不构成排除、限制竞争。";

/** Gives the ids of each document's findings. */
export async function storeReviews(
  { db, files: store }: Platform,
  measures: readonly Measure[],
): Promise<Map<string, string[]>> {
  const findingIds = new Map<string, string[]>();
  let written: Promise<void> = Promise.resolve();
  for (const batch of batchesOf(measures, 100)) {
    // The database has a thread of its own, so it writes one batch while the engine reads the next.
    const [analysed] = await Promise.all([Promise.all(batch.map((measure) => analyse(store, measure))), written]);
    const rows = analysed.flatMap((each) =>
      [each.measure.own, each.measure.spotCheck].flatMap((review) => (review ? [rowsOf(each, review)] : [])),
    );
    const found = rows.flatMap((row) => row.findings);
    for (const { documentId, id = "" } of found)
      findingIds.set(documentId, [...(findingIds.get(documentId) ?? []), id]);
    written = db.transaction(async () => {
      await Promise.all([
        db.insert(files).values(rows.map((row) => row.file)),
        db.insert(documents).values(rows.map((row) => row.document)),
        db.insert(documentParts).values(rows.map((row) => row.part)),
        db.insert(particulars).values(rows.map((row) => row.particulars)),
        db.insert(passages).values(rows.flatMap((row) => row.passages)),
        found.length > 0 && db.insert(findings).values(found),
      ]);
      const history = rows.flatMap((row) => row.history);
      if (history.length > 0) await db.insert(findingHistory).values(history);
    });
  }
  await written;
  return findingIds;
}

async function analyse(store: FileStore, measure: Measure): Promise<Analysed> {
  const bytes = Buffer.from(measure.text.content);
  const arrival = await store.receive([bytes], bytes.length);
  if (!arrival) throw new Error("The file store refused a sample text");
  await arrival.keep();
  const { blocks } = await readDocument(bytes);
  return { measure, blocks, hash: arrival.hash, size: arrival.size, ...reviewText(blocks, {}) };
}

function rowsOf({ measure, blocks, hash, size, kind, findings: found }: Analysed, review: Review): Rows {
  const { documentId, by, at, verdict } = review;
  const { title, type } = measure.text;
  const { number = null, issuer = null, date: issuedOn } = describeDocument(blocks);
  const fileId = randomUUID();
  const isRejected = verdict?.decision === "rejected";
  const decided = verdict && {
    decision: verdict.decision,
    decidedById: verdict.by.id,
    decidedInId: verdict.by.institutionId,
    decidedAt: verdict.at,
    rejection: isRejected ? REJECTION : null,
  };
  const rows = found.map((finding) => ({ ...finding, ...decided, id: randomUUID(), documentId, part: 1 }));
  const { institution } = measure.office;
  const entry = verdict && {
    position: 1,
    act: verdict.decision,
    reason: isRejected ? REJECTION : null,
    userId: verdict.by.id,
    userName: verdict.by.displayName,
    institutionId: verdict.by.institutionId,
    institutionName: (verdict.by.institutionId === institution.id ? measure.office : measure.office.supervisor)
      .institution.name,
    isReviewers: verdict.by.institutionId !== by.institutionId,
    at: verdict.at,
  };
  return {
    file: { id: fileId, hash, size, name: `${title}.txt`, uploaderId: by.id, claimedBy: "document", createdAt: at },
    document: {
      ...{ id: documentId, institutionId: by.institutionId, ownerId: by.id, fileId, title, number, issuer, issuedOn },
      origin: review === measure.spotCheck ? "spot-check" : type === 3 ? "paste" : "upload",
      stage: measure.stage,
      format: "txt",
      kind,
      status: "reviewed",
      risk: overallRisk("reviewed", isRejected ? [] : found.map(({ risk }) => risk)),
      engineVersion: ENGINE_VERSION,
      createdAt: at,
      analysedAt: at,
    },
    part: { documentId, part: 1, start: 0, blocks },
    findings: rows,
    history: entry ? rows.map(({ id }) => ({ ...entry, findingId: id })) : [],
    passages: [
      headingOf({ id: documentId, title, number, issuer }),
      passageOf({ documentId, position: 1, part: 1, text: plainText(blocks) }),
    ],
    particulars: {
      documentId,
      documentType: type,
      governmentLevel: institution.level,
      consulted: ["stakeholders"],
      isCheckedThrough: verdict !== undefined,
      version: 1,
      savedById: by.id,
      savedAt: at,
    },
  };
}
