import { and, between, eq } from "drizzle-orm";
import { remindOfDeadline } from "#api/common/messages/index.ts";
import { membersOf } from "#api/identity/accounts/index.ts";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { MOST_DAYS_AHEAD } from "#contract/common/messages/values.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { notice } from "#contract/notices.ts";
import { submissionLink } from "#contract/review/submissions/values.ts";
import type { Platform } from "#platform/index.ts";
import { documents } from "#schema/review/documents.ts";
import { caseFiles, submissions } from "#schema/review/submissions.ts";
import { DEADLINE, IS_CURRENT } from "./state.ts";

const MOST_DAYS_LATE = 60;

/** Reminds whoever has a case. The handler also hears when the drafter is late, since only they can then end it. */
export async function remindOfCases(platform: Platform, now: Date): Promise<void> {
  const { db } = platform;
  const today = dayOf(now);
  const isNear = between(DEADLINE, daysAfter(today, -MOST_DAYS_LATE), daysAfter(today, MOST_DAYS_AHEAD));
  const { id, documentId, reviewerId, status } = submissions;
  const { receiptNumber: number, handlerId } = caseFiles;
  const due = await db
    .select({ id, documentId, reviewerId, status, number, handlerId, day: DEADLINE, ownerId: documents.ownerId })
    .from(submissions)
    .innerJoin(caseFiles, eq(caseFiles.id, submissions.caseId))
    .innerJoin(documents, eq(documents.id, documentId))
    .where(and(isNear, IS_CURRENT));
  for (const { id, documentId, reviewerId, status, number, handlerId, day, ownerId } of due) {
    if (!day) continue;
    const handlers = handlerId ? [handlerId] : (await membersOf(db, reviewerId, SUPERVISORS)).map((user) => user.id);
    const whose = status === "awaiting" ? "review" : "reply";
    await remindOfDeadline(
      platform,
      {
        subject: `submission ${id} ${whose}`,
        day,
        link: submissionLink(documentId),
        userIds: whose === "review" ? handlers : [ownerId, ...(day < today ? handlers : [])],
        word: (stage) => notice(`message.case.${whose}.${stage}`, { number, day }),
      },
      today,
    );
  }
}
