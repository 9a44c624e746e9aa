/** A tender's facts, scoring and checklist, as its last analysis left them. */
import { eq, sql } from "drizzle-orm";
import { enteredHolidays } from "#api/common/working-days/index.ts";
import type { TenderReading } from "#contract/common/tender.ts";
import type { DocumentRecord, Finding } from "#contract/review/documents/endpoints.ts";
import type { Tender } from "#contract/review/documents/tender-endpoints.ts";
import type { TenderOptions } from "#engine/index.ts";
import type { Database } from "#platform/database/index.ts";
import { documentParts, findings as findingRows } from "#schema/review/documents.ts";
import { tenders } from "#schema/review/tenders.ts";
import { limitsBinding } from "./local-limits.ts";
import { partAt } from "./parts.ts";
import type { Document } from "./visibility.ts";

type Subject = Pick<Document, "id" | "kind">;

/** The row outlives a change of kind to policy, so that corrections survive a change back. */
export async function findTenderRow(
  db: Database,
  { id, kind }: Subject,
): Promise<typeof tenders.$inferSelect | undefined> {
  if (kind === "policy") return undefined;
  const [row] = await db.select().from(tenders).where(eq(tenders.documentId, id));
  return row;
}

export async function tenderOptionsFor(
  db: Database,
  { id, chosenKind, institutionId }: Document,
): Promise<TenderOptions> {
  const row = await findTenderRow(db, { id, kind: chosenKind });
  return {
    corrections: row?.corrections,
    limits: await limitsBinding(db, institutionId),
    holidays: await enteredHolidays(db),
  };
}

export async function saveTenderReading(db: Database, documentId: string, reading: TenderReading): Promise<void> {
  await db
    .insert(tenders)
    .values({ documentId, reading })
    .onConflictDoUpdate({ target: tenders.documentId, set: { reading: sql`excluded.reading` } });
}

async function placer(
  db: Database,
  documentId: string,
): Promise<<At extends { start: number }>(at: At) => At & { part: number }> {
  const { part, start } = documentParts;
  const parts = await db
    .select({ part, start })
    .from(documentParts)
    .where(eq(documentParts.documentId, documentId))
    .orderBy(part);
  return (at) => ({ ...at, part: partAt(parts, at.start) });
}

export async function outlineOf(db: Database, document: Subject): Promise<DocumentRecord["outline"]> {
  const row = await findTenderRow(db, document);
  return row ? row.reading.outline.map(await placer(db, document.id)) : [];
}

/** `findings` are all the document's, whose decisions the checklist shows. */
export async function tenderOf(
  db: Database,
  document: Subject,
  findings: readonly Finding[],
): Promise<Tender | undefined> {
  const row = await findTenderRow(db, document);
  if (!row) return undefined;
  const { reading, corrections, version } = row;
  const placed = await placer(db, document.id);
  const ruled = await db
    .select({ id: findingRows.id, rule: findingRows.rule })
    .from(findingRows)
    .where(eq(findingRows.documentId, document.id));
  const ruleOf = new Map(ruled.map(({ id, rule }) => [id, rule]));
  return {
    facts: { ...reading.facts, ...corrections },
    read: reading.facts,
    version,
    scoring: reading.scoring.map((group) => ({ ...placed(group), items: group.items.map(placed) })),
    checklist: reading.checklist.map(({ check, status, detail, starts }) => {
      // Two points can fail on one line.
      const isIts = ({ id, source }: Finding): boolean =>
        check === "scoring-factors" ? source === "rule" : ruleOf.get(id) === check;
      const raised = findings.filter(
        (finding) => status === "failed" && isIts(finding) && finding.span && starts.includes(finding.span.start),
      );
      const isRejected =
        raised.length >= Math.max(1, starts.length) && raised.every(({ decision }) => decision === "rejected");
      const [start] = starts;
      return {
        check,
        state: isRejected ? "rejected" : status,
        detail,
        place: start === undefined ? null : placed({ start }),
        findings: raised.map(({ id, number, part, decision }) => ({ id, number, part, decision })),
      };
    }),
  };
}
