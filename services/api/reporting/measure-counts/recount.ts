/** Keeps the stored figures equal to what the definition gives. */
import { eq, gt } from "drizzle-orm";
import type { Database } from "#platform/database/index.ts";
import { batchesOf, isAnyOf } from "#platform/database/lists.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { figureDefinitions, measureMembers, measures, rollUps } from "#schema/reporting/measure-counts.ts";
import { documents } from "#schema/review/documents.ts";
import { DEFINITION_VERSION } from "./definition.ts";
import { loadFamilies } from "./families.ts";
import { insertMeasures, membersOf } from "./measuring.ts";
import { applyChanges, type Changes, noteMeasures } from "./roll-ups.ts";

/** No change to what is counted commits without this lock, so whoever holds it reads a state that stands still. */
const LOCK = "figures";
const FAMILIES_AT_ONCE = 500;

/**
 * Has the measures of these documents or work orders counted anew as the last step of the transaction: once, however
 * often it changes them, and when it has every other lock that it needs, so that waiting its turn cannot deadlock.
 */
export function recountAtEnd(db: Database, ids: readonly string[]): Promise<void> {
  return db.beforeCommit(recount, ids);
}

async function recount(db: Database, ids: readonly string[]): Promise<void> {
  await db.lock(LOCK);
  const changes: Changes = new Map();
  for (const batch of batchesOf(ids, FAMILIES_AT_ONCE)) {
    const { families, formerIds } = await loadFamilies(db, batch);
    noteMeasures(changes, await db.delete(measures).where(isAnyOf(measures.id, formerIds)).returning(), -1);
    noteMeasures(changes, await insertMeasures(db, families), 1);
  }
  await applyChanges(db, changes);
}

export function recountInstitutionAtEnd(db: Database, id: string): Promise<void> {
  return db.beforeCommit(recountInstitutions, [id]);
}

async function recountInstitutions(db: Database, ids: readonly string[]): Promise<void> {
  await db.lock(LOCK);
  const theirs = await db.select({ id: measures.id }).from(measures).where(isAnyOf(measures.institutionId, ids));
  await recount(
    db,
    theirs.map(({ id }) => id),
  );
}

/** Counts everything anew. For whoever has written documents, findings or work orders past the services. */
export function rebuildFigures(db: Database): Promise<void> {
  return db.transaction(async () => {
    await db.lock(LOCK);
    for (const table of [measureMembers, measures, rollUps, figureDefinitions]) await db.delete(table);

    const changes: Changes = new Map();
    const counted = new Set<string>();
    for (const table of [documents, workOrders]) {
      for await (const ids of idsOf(db, table)) {
        const uncounted = ids.filter((id) => !counted.has(id));
        const { families } = await loadFamilies(db, uncounted);
        for (const id of families.flatMap(membersOf)) counted.add(id);
        noteMeasures(changes, await insertMeasures(db, families), 1);
      }
    }
    await applyChanges(db, changes);
    await db.insert(figureDefinitions).values({ version: DEFINITION_VERSION });
  });
}

/** Fills the tables of a database that was written before they existed, or by another definition. */
export async function rebuildIfOutdated(db: Database): Promise<void> {
  await db.transaction(async () => {
    await db.lock("definition of figures");
    if ((await db.$count(figureDefinitions, eq(figureDefinitions.version, DEFINITION_VERSION))) === 0)
      await rebuildFigures(db);
  });
}

async function* idsOf(db: Database, table: typeof documents | typeof workOrders): AsyncGenerator<string[]> {
  for (let last: string | undefined; ; ) {
    const rows = await db
      .select({ id: table.id })
      .from(table)
      .where(last ? gt(table.id, last) : undefined)
      .orderBy(table.id)
      .limit(FAMILIES_AT_ONCE);
    if (rows.length === 0) return;
    yield rows.map(({ id }) => id);
    last = rows.at(-1)?.id;
  }
}
