import { and, eq, isNull, or, sql } from "drizzle-orm";
import { ifStillHere, linkTo, nameOfInstitution } from "#api/identity/todos/index.ts";
import { editableBy, visibleTo } from "#api/review/documents/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { submissionLink } from "#contract/review/submissions/values.ts";
import type { TodoSource } from "#platform/todo-source.ts";
import { documents } from "#schema/review/documents.ts";
import { caseFiles, submissions } from "#schema/review/submissions.ts";
import { IS_CURRENT } from "./state.ts";

const IS_AWAITING = eq(submissions.status, "awaiting");

const IS_WITH_DRAFTER = sql`((${submissions.status} = 'returned' or ${submissions.conclusion} = 'revise')
  and ${submissions.stoppedAt} is null and ${IS_CURRENT})`;

const ITEM = {
  from: sql`${submissions} join ${caseFiles} on ${eq(caseFiles.id, submissions.caseId)}
    join ${documents} on ${eq(documents.id, submissions.documentId)}`,
  title: documents.title,
  link: linkTo(submissionLink, submissions.documentId),
};

/** A case is the reviewers' while it awaits them, and again once its drafter is late. */
const ofReviewers: TodoSource = {
  menu: "/submissions",
  messages: [
    "message.submitted",
    "message.caseAssigned",
    "message.case.review.soon",
    "message.case.review.overdue",
    "message.case.reply.overdue",
  ],
  select: (caller) => ({
    ...ITEM,
    kind: sql`case when ${IS_AWAITING} then 'reviewSubmission' else 'chaseSubmission' end`,
    where: holdsAny(caller.roles, SUPERVISORS)
      ? and(
          eq(submissions.reviewerId, caller.institutionId),
          or(IS_AWAITING, sql`(${submissions.replyBy} < ${dayOf(new Date())} and ${IS_WITH_DRAFTER})`),
          or(isNull(documents.seal), visibleTo(caller)),
        )
      : sql`false`,
    holderId: ifStillHere(caseFiles.handlerId, caller, "/submissions"),
    canTake: sql`(${submissions.submittedById} <> ${caller.userId} or ${submissions.receivedOn} is not null)`,
    dueOn: sql`case when ${IS_AWAITING} then ${submissions.dueOn} else ${submissions.replyBy} end`,
    party: sql`coalesce(${caseFiles.paperDrafter}, ${nameOfInstitution(documents.institutionId)})`,
  }),
};

const ofDrafters: TodoSource = {
  menu: "/submissions",
  messages: ["message.submission.returned", "message.case.reply.soon", "message.case.reply.overdue"],
  select: (caller) => ({
    ...ITEM,
    kind: "mendSubmission",
    where: and(editableBy(caller), isNull(submissions.receivedOn), IS_WITH_DRAFTER),
    holderId: documents.ownerId,
    dueOn: submissions.replyBy,
    party: nameOfInstitution(submissions.reviewerId),
  }),
};

export const todos: TodoSource[] = [ofReviewers, ofDrafters];
