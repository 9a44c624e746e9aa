/** Turns families into rows, with what the definition needs from other tables. */
import { and, eq } from "drizzle-orm";
import { classifyIndustry } from "#api/oversight/tasks/index.ts";
import { plainText } from "#contract/common/structured-text.ts";
import type { Database } from "#platform/database/index.ts";
import { batchesOf, isAnyOf } from "#platform/database/lists.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { measureMembers, measures } from "#schema/reporting/measure-counts.ts";
import { documentParts } from "#schema/review/documents.ts";
import { type Family, givenIndustry, type Measure, measureOf, standingVersion, unitIdOf } from "./definition.ts";

export function membersOf({ documents, orders }: Family): string[] {
  return [...documents, ...orders].map(({ id }) => id);
}

/** Writes a row for each family. None of their members may be in a row yet. */
export async function insertMeasures(db: Database, families: readonly Family[]): Promise<Measure[]> {
  const unitIds = families.flatMap((family) => unitIdOf(family) ?? []);
  const units = await db.select().from(institutions).where(isAnyOf(institutions.id, unitIds));
  const unitsById = new Map(units.map((unit) => [unit.id, unit]));
  const unplaced = families.flatMap((family) => (givenIndustry(family) ? [] : (standingVersion(family)?.id ?? [])));
  const openings = await loadOpenings(db, unplaced);

  const made = families.map((family) => {
    const unit = unitsById.get(unitIdOf(family) ?? "");
    if (!unit) throw new Error("A measure names an institution that does not exist");
    const version = standingVersion(family);
    const industry = givenIndustry(family) ?? classifyIndustry(version?.title ?? "", openings.get(version?.id) ?? "");
    return { measure: measureOf(family, unit, industry), members: membersOf(family) };
  });
  const rows = made.map(({ measure }) => measure);
  const memberRows = made.flatMap(({ measure, members }) => members.map((id) => ({ id, measureId: measure.id })));
  for (const batch of batchesOf(rows)) await db.insert(measures).values(batch);
  for (const batch of batchesOf(memberRows)) await db.insert(measureMembers).values(batch);
  return rows;
}

/** The first part of each text, which is more than the classifier reads. */
async function loadOpenings(db: Database, ids: readonly string[]): Promise<Map<string | undefined, string>> {
  const parts = await db
    .select({ id: documentParts.documentId, blocks: documentParts.blocks })
    .from(documentParts)
    .where(and(isAnyOf(documentParts.documentId, ids), eq(documentParts.part, 1)));
  return new Map(parts.map(({ id, blocks }) => [id, plainText(blocks)]));
}
