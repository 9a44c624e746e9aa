import { and, eq, ne, or, sql } from "drizzle-orm";
import { linkTo } from "#api/identity/todos/index.ts";
import { taskLink } from "#contract/oversight/tasks/values.ts";
import type { TodoSource } from "#platform/todo-source.ts";
import { users } from "#schema/identity/accounts.ts";
import { taskItems, tasks } from "#schema/oversight/tasks.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { ITS_DOCUMENT, taskManagedBy } from "./access.ts";
import { IS_COUNTED_IN_ITS_TASK, WAS_READ } from "./counting.ts";

/** The documents of one row of `tasks` that one of `users` was given, and in which a finding is undecided. */
const TO_VERIFY = sql`from ${taskItems} join ${documents} on ${ITS_DOCUMENT} where ${and(
  eq(taskItems.taskId, tasks.id),
  eq(taskItems.assigneeId, users.id),
  WAS_READ,
  sql`(${documents.seal} is distinct from 'owner' or ${eq(documents.ownerId, users.id)})`,
  sql`exists (select from ${findings} where ${eq(findings.documentId, documents.id)}
    and ${findings.decision} = 'suspected' and ${IS_COUNTED_IN_ITS_TASK})`,
)}`;

/** One item for a person's share of a task, however many documents that is. */
const assignedDocuments: TodoSource = {
  menu: "/stock",
  messages: ["message.taskAssigned"],
  select: (caller) => ({
    kind: "verifyDocuments",
    from: sql`${tasks} join ${users} on ${eq(users.institutionId, tasks.institutionId)}`,
    where: and(
      eq(tasks.institutionId, caller.institutionId),
      ne(tasks.status, "finished"),
      or(eq(users.id, caller.userId), taskManagedBy(caller)),
      sql`(select true ${TO_VERIFY} limit 1)`,
    ),
    title: tasks.name,
    link: sql`${linkTo(taskLink, tasks.id)} || '&tab=documents&assignee=' || ${users.id} || '&decision=suspected'`,
    holderId: users.id,
    documents: sql`select count(*) ${TO_VERIFY}`,
  }),
};

export const todos: TodoSource[] = [assignedDocuments];
