/** Stored measures in force come into a task: as a random sample, or all of those that were collected from websites. */
import { randomInt } from "node:crypto";
import { and, eq, isNull, notInArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { copyFiles } from "#api/common/files/index.ts";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { IS_NO_CURRENT_MEASURE, ITS_NOTICE } from "#api/oversight/collecting/index.ts";
import { type Document, visibleTo } from "#api/review/documents/index.ts";
import { DOCUMENT_TYPE } from "#api/review/particulars/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { TaskScope, taskEndpoints } from "#contract/oversight/tasks/endpoints.ts";
import { MAX_TASK_DOCUMENTS, taskLink } from "#contract/oversight/tasks/values.ts";
import type { DocumentType } from "#contract/review/particulars/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { siteNotices } from "#schema/oversight/collecting.ts";
import { type KnownDetails, taskItems, taskSamples } from "#schema/oversight/tasks.ts";
import { documents } from "#schema/review/documents.ts";
import { ITS_DOCUMENT, type Item, type Task, taskToChange } from "./access.ts";
import { addItems, type NewItem } from "./intake.ts";
import { isInScope } from "./scope.ts";

type Draw = z.output<typeof taskEndpoints.drawSample.input>;
type Drawn = z.input<typeof taskEndpoints.drawSample.output>;

export function scopeOf({ regions: chosen, periodFrom, periodTo, documentTypes }: Task): TaskScope {
  return { regions: chosen.map(({ label }) => label), periodFrom, periodTo, documentTypes };
}

export function countPopulation(db: Database, caller: Caller, task: Task): Promise<number> {
  return db.$count(documents, populationOf(task, caller));
}

export function newSeed(): string {
  return String(randomInt(1e7, 1e8));
}

/** The order of a draw: by the SHA-256 of the seed and each id. A sample is the first so many. */
export function bySeed(seed: string, id: SQLWrapper): SQL {
  return sql`sha256(convert_to(${seed} || ':' || ${id}, 'UTF8'))`;
}

export function drawSample(context: Context, { id, size, seed = newSeed() }: Draw): Promise<Drawn> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const task = await taskToChange(db, caller, id);
    const population = await countPopulation(db, caller, task);
    if (population === 0) throw new Refusal(notice("task.nothingToSample"));
    const drawn = await findMeasures(db, populationOf(task, caller), bySeed(seed, documents.id), size);
    const received = await copyInto(context, id, drawn);

    const record = { seed, population, size: drawn.length };
    await db.insert(taskSamples).values({ ...record, taskId: id, scope: scopeOf(task), drawnById: caller.userId });
    await audit(context, "change", notice("audit.taskSampled", record), taskLink(id));
    return { ...record, received };
  });
}

export function countCollected(db: Database, caller: Caller, task: Task): Promise<number> {
  return db.$count(documents, collectedFor(task, caller));
}

export function takeCollected(context: Context, id: string): Promise<{ received: number }> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const task = await taskToChange(db, caller, id);
    const byUnit = sql`${siteNotices.unitId}, ${documents.issuedOn} desc nulls last, ${documents.id}`;
    const found = await findMeasures(db, collectedFor(task, caller), byUnit, MAX_TASK_DOCUMENTS + 1);
    if (found.length === 0) throw new Refusal(notice("task.nothingCollected"));
    const received = await copyInto(context, id, found);
    await audit(context, "change", notice("audit.taskTookCollected", { received }), taskLink(id));
    return { received };
  });
}

/** Those that the task has not taken yet. */
function collectedFor(task: Task, caller: Caller): SQL | undefined {
  const taken = sql`select ${taskItems.originalId} from ${taskItems}
    where ${eq(taskItems.taskId, task.id)} and ${taskItems.originalId} is not null`;
  return and(eq(documents.origin, "website"), populationOf(task, caller), sql`${documents.id} not in (${taken})`);
}

type Measure = { original: Document; documentType: DocumentType | null; item: Item | null; siteUnitId: string | null };

function findMeasures(db: Database, which: SQL | undefined, order: SQL, limit: number): Promise<Measure[]> {
  return db
    .select({ original: documents, documentType: DOCUMENT_TYPE, item: taskItems, siteUnitId: siteNotices.unitId })
    .from(documents)
    .leftJoin(taskItems, ITS_DOCUMENT)
    .leftJoin(siteNotices, ITS_NOTICE)
    .where(which)
    .orderBy(order)
    .limit(limit);
}

/** The task's institution decides on its own copies, so neither side can change or erase what the other has found. */
async function copyInto(context: Context, taskId: string, measures: readonly Measure[]): Promise<number> {
  const { db, caller } = context;
  const taken = await db.select({ id: taskItems.originalId }).from(taskItems).where(eq(taskItems.taskId, taskId));
  const takenIds = new Set(taken.map((item) => item.id));
  const fresh = measures.filter(({ original }) => !takenIds.has(original.id));
  const fileIds = fresh.map(({ original }) => original.fileId);
  const copies = await copyFiles(context, fileIds, caller.userId, "task");
  const items = fresh.map((measure) => itemOf(measure, copies.get(measure.original.fileId)));
  return addItems(context, taskId, items);
}

function itemOf({ original, documentType, item, siteUnitId }: Measure, fileId: string | undefined): NewItem {
  // What another task collected was issued by whichever unit that task names, not by the collector.
  const unitId = siteUnitId ?? (item ? item.unitId : original.institutionId);
  const details: KnownDetails = {
    title: original.title,
    number: original.number ?? undefined,
    issuer: original.issuer ?? undefined,
    issuedOn: original.issuedOn ?? undefined,
    documentType: documentType ?? undefined,
  };
  const { id, title: path, stage } = original;
  return { arrival: `document ${id}`, path, origin: "spot-check", stage, details, fileId, originalId: id, unitId };
}

/** A measure whose date or type is not recorded is left out where the scope asks for one. */
function populationOf(task: Task, caller: Caller): SQL | undefined {
  const issuingUnit = sql`coalesce((select ${taskItems.unitId} from ${taskItems} where ${ITS_DOCUMENT}),
    (select ${siteNotices.unitId} from ${siteNotices} where ${ITS_NOTICE}), ${documents.institutionId})`;
  return and(
    visibleTo(caller),
    eq(documents.stage, "in-force"),
    // A document that only a grant shows was not lent to be copied.
    isAtOrBeneath(documents.institutionId, task.institutionId),
    isNull(documents.seal),
    notInArray(documents.origin, ["sample", "spot-check"]),
    sql`not exists (select from ${taskItems} where ${ITS_DOCUMENT} and ${eq(taskItems.taskId, task.id)})`,
    sql`not exists (select from ${documents} as later where later.series_id = ${documents.seriesId}
      and later.revision > ${documents.revision} and later.stage = 'in-force')`,
    sql`not ${IS_NO_CURRENT_MEASURE}`,
    isInScope(task, issuingUnit),
  );
}
