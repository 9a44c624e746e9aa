/** The order of a course's lessons and an exam's questions. */
import { eq } from "drizzle-orm";
import { found } from "#api/oversight/administration/index.ts";
import { MOST_LESSONS, MOST_QUESTIONS } from "#contract/knowledge/learning/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { examQuestions, lessons } from "#schema/knowledge/learning.ts";
import { releaseLessonFiles } from "./lesson-files.ts";
import { editOffering, type OfferingRow } from "./offerings.ts";

type Part = { id: string; partId: string };

const TABLES = { course: lessons, exam: examQuestions };
const MOST = { course: MOST_LESSONS, exam: MOST_QUESTIONS };

export function partsOf(db: Database, { id, kind }: OfferingRow): Promise<{ id: string; position: number }[]> {
  const table = TABLES[kind];
  return db
    .select({ id: table.id, position: table.position })
    .from(table)
    .where(eq(table.offeringId, id))
    .orderBy(table.position);
}

/** The position after the last, if there is room for `count` more. */
export async function nextPosition(db: Database, offering: OfferingRow, count = 1): Promise<number> {
  const parts = await partsOf(db, offering);
  const most = MOST[offering.kind];
  if (parts.length + count > most) throw new Refusal(notice("learning.full", { most, left: most - parts.length }));
  return (parts.at(-1)?.position ?? 0) + 1;
}

export function movePart(
  context: Context,
  { id, partId, direction }: Part & { direction: "up" | "down" },
): Promise<void> {
  const { db } = context;
  return editOffering(context, { id }, async (offering) => {
    const parts = await partsOf(db, offering);
    const part = found(parts.filter((each) => each.id === partId));
    const neighbour = parts[parts.indexOf(part) + (direction === "up" ? -1 : 1)];
    if (!neighbour) return;
    const table = TABLES[offering.kind];
    await db.update(table).set({ position: neighbour.position }).where(eq(table.id, part.id));
    await db.update(table).set({ position: part.position }).where(eq(table.id, neighbour.id));
  });
}

export function removePart(context: Context, { id, partId }: Part): Promise<void> {
  const { db } = context;
  return editOffering(context, { id }, async (offering) => {
    const parts = await partsOf(db, offering);
    found(parts.filter((each) => each.id === partId));
    if (offering.isPublished && parts.length === 1) throw new Refusal(notice("learning.lastPart"));
    await releaseLessonFiles(db, eq(lessons.id, partId));
    const table = TABLES[offering.kind];
    await db.delete(table).where(eq(table.id, partId));
  });
}
