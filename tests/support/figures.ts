import { asc } from "drizzle-orm";
import { expect } from "vitest";
import { rebuildFigures } from "#api/reporting/measure-counts/index.ts";
import { measureMembers, measures, rollUps } from "#schema/reporting/measure-counts.ts";

export async function storedFigures(db) {
  return {
    measures: await db.select().from(measures).orderBy(asc(measures.id)),
    members: await db.select().from(measureMembers).orderBy(asc(measureMembers.id)),
    rollUps: await db
      .select()
      .from(rollUps)
      .orderBy(rollUps.institutionId, rollUps.period, rollUps.regionCode, rollUps.isOwn),
  };
}

/** What the events have kept up must be what counting from scratch gives. */
export function expectExactFigures(db) {
  return db.transaction(async () => {
    await db.lock("figures");
    const kept = await storedFigures(db);
    await rebuildFigures(db);
    expect(kept).toEqual(await storedFigures(db));
  });
}
