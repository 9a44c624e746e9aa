import { and, eq, isNotNull, ne, or, sql } from "drizzle-orm";
import { ifStillHere, linkTo, nameOfInstitution } from "#api/identity/todos/index.ts";
import { workOrderLink } from "#contract/oversight/work-orders/values.ts";
import type { TodoSource } from "#platform/todo-source.ts";
import { complaints, workOrderExperts, workOrders } from "#schema/oversight/work-orders.ts";
import { isOverdue } from "./queries.ts";
import { isExpert, sidesOf } from "./sides.ts";

const ITEM = { from: workOrders, title: workOrders.title, link: linkTo(workOrderLink, workOrders.id) };

const ofUnit: TodoSource = {
  menu: "/workOrder",
  messages: [
    "message.order.issued",
    "message.order.moved",
    "message.order.sentBack",
    "message.answer.soon",
    "message.answer.overdue",
  ],
  select: (caller) => ({
    ...ITEM,
    kind: "answerOrder",
    where: and(sidesOf(caller).unit, eq(workOrders.state, "open")),
    holderId: ifStillHere(workOrders.handlerId, caller, "/workOrder"),
    dueOn: workOrders.dueOn,
    party: nameOfInstitution(workOrders.issuerId),
  }),
};

const IS_ANSWERED = eq(workOrders.state, "answered");

/** An issuer has an answer to check, a late unit to chase, or a complaint whose own deadline is running. */
const ofIssuer: TodoSource = {
  menu: "/workOrder",
  messages: [
    "message.order.answered",
    "message.order.revisionAnalysed",
    "message.answer.overdue",
    "message.completion.soon",
    "message.completion.overdue",
    "message.conclusion.soon",
    "message.conclusion.overdue",
  ],
  select: (caller) => ({
    ...ITEM,
    kind: sql`case when ${IS_ANSWERED} then 'checkOrder' when ${isOverdue()} then 'chaseOrder'
      else 'concludeComplaint' end`,
    from: sql`${workOrders} left join ${complaints} on ${eq(complaints.orderId, workOrders.id)}`,
    where: and(
      sidesOf(caller).issuer,
      ne(workOrders.state, "closed"),
      or(IS_ANSWERED, isOverdue(), isNotNull(complaints.orderId)),
    ),
    holderId: ifStillHere(workOrders.ownerId, caller, "/workOrder"),
    dueOn: sql`least(case when ${isOverdue()} then ${workOrders.dueOn} end,
      coalesce(${complaints.completeBy}, ${complaints.concludeBy}))`,
    party: nameOfInstitution(workOrders.unitId),
  }),
};

const ofExpert: TodoSource = {
  menu: "/workOrder",
  isPersonal: true,
  messages: ["message.order.expertAsked"],
  select: (caller) => ({
    ...ITEM,
    kind: "adviseOnOrder",
    where: and(isExpert(caller, eq(workOrderExperts.isAwaited, true)), ne(workOrders.state, "closed")),
    holderId: sql`${caller.userId}`,
    party: nameOfInstitution(workOrders.issuerId),
  }),
};

export const todos: TodoSource[] = [ofUnit, ofIssuer, ofExpert];
