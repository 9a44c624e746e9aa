import { and, count, eq, type SQL, sql } from "drizzle-orm";
import { IS_COUNTED } from "#api/review/documents/index.ts";
import type { Category, Decision } from "#contract/common/findings.ts";
import { INDUSTRIES, type Industry } from "#contract/common/industries.ts";
import type { Caller } from "#contract/common/people.ts";
import type { TaskCounts, TaskSum, Total } from "#contract/oversight/tasks/endpoints.ts";
import { type ItemState, TASK_RISKS, type TaskRisk } from "#contract/oversight/tasks/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import { countWhere } from "#platform/database/lists.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { ITS_DOCUMENT, itemsOfTask, type Task } from "./access.ts";
import { countOf, type FacetName, facetsOf, IS_STANDING, ITEM_STATE, isCountedIn, WAS_READ } from "./counting.ts";
import { isUnsearched } from "./watch-words.ts";

export type TaskFigures = TaskSum & {
  byCategory: Total<Category>[];
  byRisk: Total<TaskRisk>[];
  byIndustry: Total<Industry>[];
  byWatchWord: Total[];
};

/** Everything that the task's screen totals, over the documents that this caller is shown. */
export async function taskFigures(db: Database, caller: Caller, task: Task): Promise<TaskFigures> {
  return {
    ...(await sumOf(db, caller, task)),
    byCategory: await byCategory(db, caller, task),
    byRisk: await byRisk(db, caller, task),
    byIndustry: await byIndustry(db, caller, task),
    byWatchWord: await byWatchWord(db, caller, task),
  };
}

/** Gives the counts of any task, among the items that meet the condition. */
export async function countItems(db: Database, which: SQL | undefined): Promise<(taskId: string) => TaskCounts> {
  const rows = await db
    .select({ taskId: taskItems.taskId, state: ITEM_STATE, items: count() })
    .from(taskItems)
    .leftJoin(documents, ITS_DOCUMENT)
    .where(which)
    .groupBy(taskItems.taskId, ITEM_STATE);
  return (taskId) => {
    const own = rows.filter((row) => row.taskId === taskId);
    const tally = (wanted: ItemState): number => own.find(({ state }) => state === wanted)?.items ?? 0;
    return {
      received: own.reduce((sum, { items }) => sum + items, 0),
      reviewed: tally("reviewed"),
      partial: tally("partial"),
      failed: tally("failed"),
      duplicate: tally("duplicate"),
      waiting: tally("waiting"),
    };
  };
}

export async function countAllItems(db: Database, taskId: string): Promise<TaskCounts> {
  return (await countItems(db, eq(taskItems.taskId, taskId)))(taskId);
}

export async function sumOf(db: Database, caller: Caller, task: Task): Promise<TaskSum> {
  const shown = itemsOfTask(task, caller);
  const isCounted = isCountedIn(task);
  const findingsWhere = (condition: SQL | undefined, name: string): SQL.Aliased<number> =>
    countWhere(condition).as(name);
  const decided = (decision: Decision): SQL.Aliased<number> =>
    findingsWhere(and(isCounted, eq(findings.decision, decision)), decision);
  const each = db
    .select({
      suspected: decided("suspected"),
      confirmed: decided("confirmed"),
      rejected: decided("rejected"),
      outside: findingsWhere(sql`${IS_STANDING} and ${IS_COUNTED} and not (${isCounted})`, "outside"),
    })
    .from(findings)
    .where(eq(findings.documentId, documents.id))
    .as("tally");
  const { suspected, confirmed, rejected, ...rest } = only(
    await db
      .select({
        suspected: allOf(each.suspected),
        confirmed: allOf(each.confirmed),
        rejected: allOf(each.rejected),
        findingsOutside: allOf(each.outside),
        confirmedDocuments: documentsWith(each.confirmed),
        suspectedDocuments: documentsWith(each.suspected),
        unsearched: countWhere(isUnsearched(task)),
      })
      .from(taskItems)
      .innerJoin(documents, ITS_DOCUMENT)
      .crossJoinLateral(each)
      .where(and(shown, WAS_READ)),
  );
  return { ...rest, findings: { suspected, confirmed, rejected }, counts: (await countItems(db, shown))(task.id) };
}

export function byCategory(db: Database, caller: Caller, task: Task): Promise<Total<Category>[]> {
  return totalsBy(db, caller, task, "category", task.categories);
}

export function byRisk(db: Database, caller: Caller, task: Task): Promise<Total<TaskRisk>[]> {
  return totalsBy(db, caller, task, "risk", TASK_RISKS);
}

export async function byIndustry(db: Database, caller: Caller, task: Task): Promise<Total<Industry>[]> {
  return (await totalsBy(db, caller, task, "industry", INDUSTRIES)).filter((total) => total.documents > 0);
}

export async function byWatchWord(db: Database, caller: Caller, task: Task): Promise<Total[]> {
  return task.watchWords.length > 0 ? totalsBy(db, caller, task, "word", task.watchWords) : [];
}

const NOTHING = {
  documents: 0,
  confirmedDocuments: 0,
  suspectedDocuments: 0,
  confirmedFindings: 0,
  suspectedFindings: 0,
};

async function totalsBy<Key extends string>(
  db: Database,
  caller: Caller,
  task: Task,
  facet: FacetName,
  wanted: readonly Key[],
): Promise<Total<Key>[]> {
  const { keys, holds } = facetsOf(task)[facet];
  const placed = db
    .selectDistinct({ id: documents.id, key: sql<string>`unnest(${keys})`.as("placed_key") })
    .from(taskItems)
    .innerJoin(documents, ITS_DOCUMENT)
    .where(and(itemsOfTask(task, caller), WAS_READ))
    .as("placed");
  // Counted for each document first, which spares the database a sort of every finding.
  const each = db
    .select({ confirmed: countOf("confirmed").as("confirmed"), suspected: countOf("suspected").as("suspected") })
    .from(findings)
    .where(and(eq(findings.documentId, placed.id), isCountedIn(task), holds?.(sql`${placed.key}`)))
    .as("tally");
  const rows = await db
    .select({
      key: placed.key,
      documents: count(),
      confirmedDocuments: documentsWith(each.confirmed),
      suspectedDocuments: documentsWith(each.suspected),
      confirmedFindings: allOf(each.confirmed),
      suspectedFindings: allOf(each.suspected),
    })
    .from(placed)
    .crossJoinLateral(each)
    .groupBy(sql`${placed.key}`);
  return wanted.map((key) => ({ ...(rows.find((row) => row.key === key) ?? NOTHING), key }));
}

function documentsWith(perDocument: SQL.Aliased<number>): SQL<number> {
  return countWhere(sql`${perDocument} > 0`);
}

function allOf(perDocument: SQL.Aliased<number>): SQL<number> {
  return sql`coalesce(sum(${perDocument}), 0)::int`;
}
