import { and, eq, inArray, sql } from "drizzle-orm";
import { ifStillHere, linkTo, nameOfInstitution } from "#api/identity/todos/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { OWED, returnTaskLink, unitReturnLink } from "#contract/reporting/returns/values.ts";
import type { TodoSource } from "#platform/todo-source.ts";
import { returnTasks, unitReturns } from "#schema/reporting/returns.ts";
import { isIssuedBy } from "./sides.ts";

const OF_ITS_TASK = eq(unitReturns.taskId, returnTasks.id);
const IS_OWED = inArray(unitReturns.state, OWED);
const DEADLINE = sql`greatest(${returnTasks.dueOn}, ${unitReturns.dueAgainOn})`;

const RETURN = {
  from: sql`${unitReturns} join ${returnTasks} on ${OF_ITS_TASK}`,
  title: returnTasks.title,
  link: linkTo(unitReturnLink, unitReturns.id),
};

const toFile: TodoSource = {
  menu: "/dataReport",
  messages: [
    "message.return.issued",
    "message.return.moved",
    "message.return.reminded",
    "message.return.sent-back",
    "message.return.soon",
    "message.return.overdue",
  ],
  select: ({ institutionId }) => ({
    ...RETURN,
    kind: "fileReturn",
    where: and(eq(unitReturns.unitId, institutionId), IS_OWED),
    dueOn: DEADLINE,
    party: nameOfInstitution(returnTasks.issuerId),
  }),
};

const toAccept: TodoSource = {
  menu: "/dataReport",
  messages: ["message.return.submitted"],
  select: (caller) => ({
    ...RETURN,
    kind: "acceptReturn",
    where: and(isIssuedBy(caller), eq(unitReturns.state, "submitted")),
    holderId: ifStillHere(returnTasks.issuedById, caller, "/dataReport"),
    party: nameOfInstitution(unitReturns.unitId),
  }),
};

/** One item for all the late units of a task. */
const toChase: TodoSource = {
  menu: "/dataReport",
  messages: ["message.return.unitsLate"],
  select: (caller) => ({
    kind: "chaseReturns",
    from: returnTasks,
    where: and(
      isIssuedBy(caller),
      sql`exists (select from ${unitReturns} where ${and(OF_ITS_TASK, IS_OWED)} and ${DEADLINE} < ${dayOf(new Date())})`,
    ),
    title: returnTasks.title,
    link: sql`${linkTo(returnTaskLink, returnTasks.id)} || '&standing=late'`,
    holderId: ifStillHere(returnTasks.issuedById, caller, "/dataReport"),
    dueOn: returnTasks.dueOn,
  }),
};

export const todos: TodoSource[] = [toFile, toAccept, toChase];
