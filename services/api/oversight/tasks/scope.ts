/** Whether a document lies within a task's regions, period and types. */
import { and, type Column, eq, gte, inArray, lte, or, type SQL, sql } from "drizzle-orm";
import { DOCUMENT_TYPE } from "#api/review/particulars/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { type Database, only } from "#platform/database/index.ts";
import { countWhere } from "#platform/database/lists.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { documents } from "#schema/review/documents.ts";
import { ITS_DOCUMENT, itemsOfTask, type Task } from "./access.ts";
import { WAS_READ } from "./counting.ts";

/** A condition on `documents`. It is null where the scope asks for a date, type or unit that is not recorded. */
export function isInScope({ regions: chosen, periodFrom, periodTo, documentTypes }: Task, unitId: SQL | Column): SQL {
  const isChosen = chosen.map(({ code, isOwnLevel }) =>
    isOwnLevel ? eq(regions.code, code) : sql`${code} = any(${regions.lineage})`,
  );
  const isInRegions = sql`${unitId} in (select ${institutions.id} from ${institutions}
    join ${regions} on ${eq(regions.code, institutions.regionCode)} where ${or(...isChosen)})`;
  return (
    and(
      chosen.length > 0 ? isInRegions : undefined,
      periodFrom ? gte(documents.issuedOn, periodFrom) : undefined,
      periodTo ? lte(documents.issuedOn, periodTo) : undefined,
      documentTypes.length > 0 ? inArray(DOCUMENT_TYPE, documentTypes) : undefined,
    ) ?? sql`true`
  );
}

/** A condition on `taskItems` joined to `documents`. */
export function isOutOfScope(task: Task): SQL<boolean> {
  return sql`((${isInScope(task, taskItems.unitId)}) is false)`;
}

/** Of the documents that the task's totals cover, those outside its scope and those that cannot be placed. */
export async function countAgainstScope(
  db: Database,
  caller: Caller,
  task: Task,
): Promise<{ outside: number; unknown: number }> {
  return only(
    await db
      .select({
        outside: countWhere(isOutOfScope(task)),
        unknown: countWhere(sql`(${isInScope(task, taskItems.unitId)}) is null`),
      })
      .from(taskItems)
      .innerJoin(documents, ITS_DOCUMENT)
      .where(and(itemsOfTask(task, caller), WAS_READ)),
  );
}
