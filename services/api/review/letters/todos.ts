import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { linkTo } from "#api/identity/todos/index.ts";
import { visibleTo } from "#api/review/documents/index.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { letterLink } from "#contract/review/letters/values.ts";
import type { TodoSource } from "#platform/todo-source.ts";
import { documents } from "#schema/review/documents.ts";
import { approvals, letterSettings } from "#schema/review/letters.ts";
import { submissions } from "#schema/review/submissions.ts";

const IS_RETURNED = eq(approvals.status, "returned");

const hasActed = (userId: SQL): SQL =>
  sql`${approvals.opinions} @> jsonb_build_array(jsonb_build_object('userId', ${userId}::text))`;

const colleagues = (which: SQL): SQL => sql`array(
  select here.id from users here where here.institution_id = ${approvals.institutionId} and not here.is_disabled
    and here.roles && array[${sql.join(
      SUPERVISORS.map((role) => sql`${role}`),
      sql`, `,
    )}]::text[] and ${which})`;

const namedFor = (step: SQL): SQL =>
  colleagues(sql`${letterSettings.path} -> (${step})::text @> to_jsonb(here.id) and not ${hasActed(sql`here.id`)}`);

/** A letter that was sent back waits for whoever sent it. */
const NAMED = sql`(case when ${IS_RETURNED}
  then ${colleagues(sql`here.id::text = ${approvals.opinions} -> 0 ->> 'userId'`)}
  else ${namedFor(sql`${approvals.step}`)} end)`;

/** With nobody named left, it waits for those who stand in. These are the conditions of `takersOn`. */
const approvalTodos: TodoSource = {
  menu: "/increment",
  messages: ["message.approvalWaiting", "message.approvalReturned"],
  select(caller) {
    const self = sql`${caller.userId}::uuid`;
    const isNeededToSign = sql`(${approvals.step} = 'check' and ${namedFor(sql`'sign'`)} = array[${self}])`;
    return {
      kind: sql`case when ${IS_RETURNED} then 'reworkLetter'
        when ${approvals.step} = 'check' then 'checkLetter' else 'signLetter' end`,
      from: sql`${approvals} join ${documents} on ${eq(documents.id, approvals.documentId)}
        join ${letterSettings} on ${eq(letterSettings.institutionId, approvals.institutionId)}`,
      where: holdsAny(caller.roles, SUPERVISORS)
        ? and(
            eq(approvals.institutionId, caller.institutionId),
            isNull(approvals.letterId),
            inArray(approvals.status, ["waiting", "returned"]),
            visibleTo(caller),
          )
        : sql`false`,
      title: documents.title,
      link: linkTo(letterLink, approvals.documentId),
      holderId: sql`(case when cardinality(${NAMED}) = 1 then (${NAMED})[1] end)`,
      canTake: sql`(${self} = any(${NAMED}) or cardinality(${NAMED}) = 0
        and (${IS_RETURNED} or not ${hasActed(self)} and not ${isNeededToSign}))`,
      dueOn: sql`(select min(${submissions.dueOn}) from ${submissions} where ${and(
        eq(submissions.documentId, approvals.documentId),
        eq(submissions.reviewerId, approvals.institutionId),
        eq(submissions.status, "awaiting"),
      )})`,
    };
  },
};

export const todos: TodoSource[] = [approvalTodos];
