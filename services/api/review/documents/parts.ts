import { and, asc, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Block } from "#contract/common/structured-text.ts";
import type { Database } from "#platform/database/index.ts";
import { documentParts } from "#schema/review/documents.ts";

export type Part = { part: number; start: number; blocks: Block[] };

/** About a hundred printed pages: nearly every policy is one part, and no part is too much for a slow line. */
const PART_CHARACTERS = 60_000;
const PART_BLOCKS = 4000;

export function splitIntoParts(blocks: readonly Block[]): Part[] {
  const parts: Part[] = [];
  let offset = 0;
  for (const block of blocks) {
    const last = parts.at(-1);
    const hasRoom = last && offset - last.start < PART_CHARACTERS && last.blocks.length < PART_BLOCKS;
    if (hasRoom) last.blocks.push(block);
    else parts.push({ part: parts.length + 1, start: offset, blocks: [block] });
    offset += block.text.length + "\n".length;
  }
  return parts;
}

export function partAt(parts: readonly Pick<Part, "part" | "start">[], offset: number | null): number {
  return parts.findLast(({ start }) => start <= (offset ?? 0))?.part ?? 1;
}

export async function replaceParts(db: Database, documentId: string, parts: readonly Part[]): Promise<void> {
  await db.delete(documentParts).where(eq(documentParts.documentId, documentId));
  for (const part of parts) await db.insert(documentParts).values({ ...part, documentId });
}

export function loadParts(db: Database, documentId: string): Promise<Part[]> {
  return db
    .select()
    .from(documentParts)
    .where(eq(documentParts.documentId, documentId))
    .orderBy(asc(documentParts.part));
}

export async function findPart(db: Database, documentId: string, part: number): Promise<Part | undefined> {
  const [found] = await db
    .select()
    .from(documentParts)
    .where(and(eq(documentParts.documentId, documentId), eq(documentParts.part, part)));
  return found;
}

type Placed = readonly { part: number }[];

/** The parts in which these findings stand. */
export function partsHolding(db: Database, documentId: string, placed: Placed, only?: SQL): Promise<Part[]> {
  const wanted = inArray(documentParts.part, [...new Set(placed.map(({ part }) => part))]);
  return db
    .select()
    .from(documentParts)
    .where(and(eq(documentParts.documentId, documentId), wanted, only));
}

/** Of those, only the parts with text that was recognised from a picture, which spares fetching all the others. */
export function recognisedParts(db: Database, documentId: string, placed: Placed): Promise<Part[]> {
  return partsHolding(db, documentId, placed, sql`${documentParts.blocks} @> '[{"ocr":true}]'`);
}
