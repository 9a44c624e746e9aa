import { and, eq, not, sql } from "drizzle-orm";
import { linkTo } from "#api/identity/todos/index.ts";
import { offeringLink } from "#contract/knowledge/learning/values.ts";
import type { TodoSource } from "#platform/todo-source.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { offerings } from "#schema/knowledge/learning.ts";
import { isOfferedTo } from "./offerings.ts";
import { dueOn, hasNoAttemptLeft, isAssigned, isDone } from "./progress.ts";

const assigned: TodoSource = {
  menu: "/exam",
  isPersonal: true,
  messages: [
    "message.course.assigned",
    "message.course.soon",
    "message.course.overdue",
    "message.exam.assigned",
    "message.exam.soon",
    "message.exam.overdue",
  ],
  select: (caller) => ({
    kind: sql`${offerings.kind}`,
    from: sql`${offerings}, ${users} join ${institutions} on ${eq(institutions.id, users.institutionId)}`,
    where: and(eq(users.id, caller.userId), isOfferedTo(caller), isAssigned, not(isDone), not(hasNoAttemptLeft)),
    title: offerings.title,
    link: sql`case ${offerings.kind}
      when 'exam' then ${linkTo((id) => offeringLink({ id, kind: "exam" }), offerings.id)}
      else ${linkTo((id) => offeringLink({ id, kind: "course" }), offerings.id)} end`,
    holderId: users.id,
    dueOn,
  }),
};

export const todos: TodoSource[] = [assigned];
