import { and, eq, ne, type SQL, sql } from "drizzle-orm";
import { ifStillHere, linkTo, nameOfInstitution } from "#api/identity/todos/index.ts";
import { taskManagedBy } from "#api/oversight/tasks/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { ledgerLink } from "#contract/oversight/ledgers/values.ts";
import type { TodoQuery, TodoSource } from "#platform/todo-source.ts";
import { ledgers } from "#schema/oversight/ledgers.ts";
import { tasks } from "#schema/oversight/tasks.ts";
import { IS_OWED, isLateOn, measures } from "./measures.ts";
import { ITS_TASK } from "./sides.ts";

/** One item for each open ledger that has such measures, however many they are. `view` is where it opens. */
function waiting(which: SQL | undefined, view: string, ofTasks?: SQL): Omit<TodoQuery, "kind"> {
  return {
    from: sql`${ledgers} join ${tasks} on ${ITS_TASK} join lateral (
      select count(*) as how_many, min(${measures.dueOn})::date as first_day
      from ${measures} where ${and(eq(measures.taskId, tasks.id), sql`${measures.unitId} is not null`, which)}
    ) pending on pending.how_many > 0`,
    where: and(ne(tasks.status, "finished"), ofTasks),
    title: tasks.name,
    link: sql`${linkTo(ledgerLink, tasks.id)} || ${view}::text`,
    dueOn: sql`pending.first_day`,
    documents: sql`pending.how_many`,
  };
}

const toAnswer: TodoSource = {
  menu: "/dataReport",
  messages: [
    "message.ledger.issued",
    "message.ledger.reminded",
    "message.ledger.sentBack",
    "message.ledger.soon",
    "message.ledger.overdue",
  ],
  select: ({ institutionId }) => ({
    ...waiting(
      and(eq(measures.unitId, institutionId), IS_OWED),
      "&state=owed",
      sql`${tasks.id} in (select own.task_id from task_items own where own.unit_id = ${institutionId})`,
    ),
    kind: "answerLedger",
    party: nameOfInstitution(tasks.institutionId),
  }),
};

const toChase: TodoSource = {
  menu: "/stock",
  messages: ["message.ledger.unitsLate"],
  select: (caller) => ({
    ...waiting(
      isLateOn(dayOf(new Date())),
      "&tab=units",
      sql`(${taskManagedBy(caller)} and ${ledgers.dueOn} < ${dayOf(new Date())})`,
    ),
    kind: "chaseLedger",
    holderId: ifStillHere(tasks.ownerId, caller, "/stock"),
  }),
};

const toCheck: TodoSource = {
  menu: "/stock",
  select: (caller) => ({
    ...waiting(
      eq(measures.state, "sampled"),
      "&state=sampled",
      sql`(${taskManagedBy(caller)} and ${ledgers.samples} <> '[]')`,
    ),
    kind: "checkLedger",
    dueOn: undefined,
    holderId: ifStillHere(tasks.ownerId, caller, "/stock"),
  }),
};

export const todos: TodoSource[] = [toAnswer, toChase, toCheck];
