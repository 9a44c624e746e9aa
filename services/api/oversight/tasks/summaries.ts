import { and, asc, desc, eq, inArray, or, type SQL } from "drizzle-orm";
import type { z } from "zod";
import { getUser } from "#api/identity/accounts/index.ts";
import type { Caller } from "#contract/common/people.ts";
import type { TaskCounts, TaskRecord, TaskSummary, taskEndpoints } from "#contract/oversight/tasks/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { containsText, type Page, rowsToSkip } from "#platform/database/lists.ts";
import { users } from "#schema/identity/accounts.ts";
import { taskItems, taskSamples, tasks } from "#schema/oversight/tasks.ts";
import { canManage, itemsOfTask, type Task, taskVisibleTo } from "./access.ts";
import { countItems } from "./figures.ts";
import { scopeOf } from "./sample.ts";

type ListQuery = z.output<typeof taskEndpoints.list.input>;

/** The tasks that the caller may see, newest first. */
export async function listTasks(db: Database, caller: Caller, query: ListQuery): Promise<Page<TaskSummary>> {
  const { keyword, status } = query;
  const matching = and(
    taskVisibleTo(caller),
    keyword ? containsText([tasks.name], keyword) : undefined,
    status && eq(tasks.status, status),
  );
  const rows = await db
    .select({ task: tasks, ownerName: users.displayName })
    .from(tasks)
    .innerJoin(users, eq(users.id, tasks.ownerId))
    .where(matching)
    .orderBy(desc(tasks.createdAt), tasks.id)
    .limit(query.pageSize)
    .offset(rowsToSkip(query));
  const listed = rows.map(({ task }) => task);
  const ofTasks = (some: Task[]): SQL =>
    inArray(
      taskItems.taskId,
      some.map(({ id }) => id),
    );
  const countsOf = await countItems(
    db,
    and(
      ofTasks(listed),
      or(ofTasks(listed.filter((task) => canManage(caller, task))), eq(taskItems.assigneeId, caller.userId)),
    ),
  );
  return {
    records: rows.map(({ task, ownerName }) => summaryOf(task, caller, ownerName, countsOf(task.id))),
    total: await db.$count(tasks, matching),
  };
}

export async function recordOf(db: Database, caller: Caller, task: Task): Promise<TaskRecord> {
  const owner = await getUser(db, task.ownerId);
  const countsOf = await countItems(db, itemsOfTask(task, caller));
  const samples = await db
    .select({ sample: taskSamples, drawnBy: users.displayName })
    .from(taskSamples)
    .innerJoin(users, eq(users.id, taskSamples.drawnById))
    .where(eq(taskSamples.taskId, task.id))
    .orderBy(asc(taskSamples.drawnAt));
  return {
    ...task,
    ...summaryOf(task, caller, owner.displayName, countsOf(task.id)),
    finishedAt: task.finishedAt?.toISOString() ?? null,
    samples: samples.map(({ sample, drawnBy }) => ({ ...sample, drawnBy, drawnAt: sample.drawnAt.toISOString() })),
  };
}

function summaryOf(task: Task, caller: Caller, ownerName: string, counts: TaskCounts): TaskSummary {
  const { id, name, status } = task;
  const createdAt = task.createdAt.toISOString();
  return { ...scopeOf(task), id, name, status, ownerName, createdAt, counts, canManage: canManage(caller, task) };
}
