import { asc } from "drizzle-orm";
import { expect } from "vitest";
import { rebuildFigures } from "#api/figures/index.ts";
import { measureMembers, measures, rollUps } from "#schema/figures.ts";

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
  return db.atomically(async () => {
    await db.lock("figures");
    const kept = await storedFigures(db);
    await rebuildFigures(db);
    expect(kept).toEqual(await storedFigures(db));
  });
}
