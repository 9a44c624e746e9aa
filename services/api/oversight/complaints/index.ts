import { and, or, sql } from "drizzle-orm";
import { linkTo } from "#api/identity/todos/index.ts";
import { acceptingComplaint } from "#api/oversight/work-orders/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { complaintLink } from "#contract/oversight/complaints/values.ts";
import { DAYS_TO_CONCLUDE } from "#contract/oversight/work-orders/values.ts";
import type { Area } from "#platform/area.ts";
import type { TodoSource } from "#platform/todo-source.ts";
import { receivedComplaints as received } from "#schema/oversight/complaints.ts";
import { accept } from "./accepting.ts";
import { IS_REPLY_DUE, readableBy } from "./queries.ts";
import { screeningHandlers } from "./screening.ts";
import { visitorHandlers } from "./visitors.ts";

/** While a complainant still has time to supply more, nothing waits for the office. */
const waiting: TodoSource = {
  menu: "/workOrder",
  select: (caller) => ({
    kind: sql`case when ${received.orderId} is null then 'screenComplaint' else 'replyToComplaint' end`,
    from: received,
    where: holdsAny(caller.roles, SUPERVISORS)
      ? and(
          readableBy(caller),
          or(sql`${received.state} = 'waiting'`, sql`${received.completeBy} < ${dayOf(new Date())}`, IS_REPLY_DUE),
        )
      : sql`false`,
    title: received.subject,
    link: linkTo(complaintLink, received.id),
    dueOn: sql`case when ${received.orderId} is null
      then coalesce(${received.completedOn}, ${received.receivedOn}) + ${DAYS_TO_CONCLUDE}::int end`,
  }),
};

export const complaintsArea: Area = {
  handlers: [...visitorHandlers, ...screeningHandlers],
  todos: [waiting],
  listeners: [acceptingComplaint.on(accept)],
};
