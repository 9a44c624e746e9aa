/** A document's title, number, issuer and date: as its text gives them, and as people corrected them. */
import { and, desc, eq, isNotNull, lt } from "drizzle-orm";
import type { FinishedAnalysis } from "#api/common/engine-sandbox/index.ts";
import { parseDay } from "#contract/common/calendar.ts";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { describeDocument } from "#engine/index.ts";
import type { Database } from "#platform/database/index.ts";
import { documents } from "#schema/review/documents.ts";
import { loadParts } from "./parts.ts";
import { findTenderRow } from "./tenders.ts";
import type { Document } from "./visibility.ts";

export type Details = Pick<Document, "title" | "number" | "issuer" | "issuedOn">;

export function detailsOf({ title, number, issuer, date }: FinishedAnalysis["description"], untitled: string): Details {
  return {
    title: title && title.length <= LONGEST_TITLE ? title : untitled,
    number: number ?? null,
    issuer: issuer ?? null,
    issuedOn: parseDay(date ?? "") ?? null,
  };
}

/** What a revision takes over at its first analysis: the details that a person corrected in an earlier version. */
export async function carriedDetails(db: Database, revised: Document): Promise<Partial<Document>> {
  const { seriesId, revision, engineVersion, correctedAt } = revised;
  if (revision === 1 || engineVersion || correctedAt) return {};
  const [earlier] = await db
    .select()
    .from(documents)
    .where(and(eq(documents.seriesId, seriesId), lt(documents.revision, revision), isNotNull(documents.correctedAt)))
    .orderBy(desc(documents.revision))
    .limit(1);
  if (!earlier) return {};
  const blocks = (await loadParts(db, earlier.id)).flatMap((part) => part.blocks);
  const tender = await findTenderRow(db, earlier);
  const read = detailsOf(describeDocument(blocks, tender && { ...tender.reading.facts, ...tender.corrections }), "");
  const { title, number, issuer, issuedOn } = earlier;
  const corrected = {
    ...(title !== read.title && { title }),
    ...(number !== read.number && { number }),
    ...(issuer !== read.issuer && { issuer }),
    ...(issuedOn !== read.issuedOn && { issuedOn }),
  };
  return Object.keys(corrected).length > 0 ? { ...corrected, correctedAt: earlier.correctedAt } : {};
}
