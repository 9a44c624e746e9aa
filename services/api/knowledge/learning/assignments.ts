/** Assigning a course or an exam, and the messages about its deadline. */
import { and, eq, inArray, isNull, lt, not, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { found, institutionToManage } from "#api/oversight/administration/index.ts";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import type { Offering } from "#contract/knowledge/learning/endpoints.ts";
import type { Assignment, teachingEndpoints } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { offeringLink, rosterLink } from "#contract/knowledge/learning/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { only } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { learningAssignments as assignments, offerings } from "#schema/knowledge/learning.ts";
import { markExpiredAttempts } from "./marking.ts";
import { openOffering } from "./offerings.ts";
import { isAssigned, isCovered, isDone, selectProgress } from "./progress.ts";

type AssignmentRow = typeof assignments.$inferSelect;
type NewAssignment = z.output<typeof teachingEndpoints.assign.input>;

const REMINDER_DAYS_AHEAD = 3;

/** Those that reach the caller's institution or one beneath it. */
export async function listAssignments(
  context: Context,
  id: string,
): Promise<{ offering: Offering; assignments: Assignment[] }> {
  const { db, caller } = context;
  const offering = await openOffering(context, id);
  const assigners = alias(institutions, "assigners");
  const isFromAbove = and(
    assignments.includesBeneath.getSQL(),
    inArray(assignments.institutionId, [...caller.lineage]),
  );
  const rows = await db
    .select({
      assignment: assignments,
      institutionName: institutions.name,
      assignerName: assigners.name,
      canWithdraw: sql<boolean>`${isAtOrBeneath(assignments.assignerId, caller.institutionId)}`,
    })
    .from(assignments)
    .innerJoin(institutions, eq(institutions.id, assignments.institutionId))
    .innerJoin(assigners, eq(assigners.id, assignments.assignerId))
    .where(
      and(
        eq(assignments.offeringId, id),
        or(isAtOrBeneath(assignments.institutionId, caller.institutionId), isFromAbove),
      ),
    )
    .orderBy(assignments.dueOn, institutions.name);
  return { offering, assignments: rows.map(({ assignment, ...names }) => ({ ...assignment, ...names })) };
}

/** Gives how many people still have it to do. */
export async function assign(context: Context, wanted: NewAssignment): Promise<{ people: number }> {
  const { db, caller } = context;
  const { id: offeringId, institutionId, includesBeneath, role, dueOn } = wanted;
  const today = dayOf(new Date());
  await markExpiredAttempts(db);
  return db.transaction(async () => {
    await db.lock(`assignments ${offeringId}`);
    const offering = await openOffering(context, offeringId);
    const { name, lineage } = await institutionToManage(context, institutionId);
    if (!offering.isPublished) throw new Refusal(notice("assignment.unpublished"));
    if (offering.institutionId && !lineage.includes(offering.institutionId))
      throw Refusal.ofField(
        "institutionId",
        notice("assignment.notOfferedThere", { name: offering.institutionName ?? "" }),
      );
    if (dueOn < today) throw Refusal.ofField("dueOn", notice("assignment.pastDeadline"));

    const assignerId = caller.institutionId;
    await db
      .delete(assignments)
      .where(
        and(
          eq(assignments.offeringId, offeringId),
          eq(assignments.assignerId, assignerId),
          eq(assignments.institutionId, institutionId),
          eq(assignments.includesBeneath, includesBeneath),
          role ? eq(assignments.role, role) : isNull(assignments.role),
        ),
      );
    const row = { offeringId, assignerId, institutionId, includesBeneath, role, dueOn, remindedOn: today };
    const assignment = only(await db.insert(assignments).values(row).returning());
    const what = notice("audit.learningAssigned", { title: offering.title, name, day: dueOn });
    await audit(context, "change", what, rosterLink(offeringId));
    return { people: await tell(context, assignment, () => "assigned") };
  });
}

export function unassign(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const { offeringId } = found(
      await db
        .delete(assignments)
        .where(and(eq(assignments.id, id), isAtOrBeneath(assignments.assignerId, caller.institutionId)))
        .returning(),
    );
    const { title } = only(await db.select().from(offerings).where(eq(offerings.id, offeringId)));
    await audit(context, "change", notice("audit.learningUnassigned", { title }), rosterLink(offeringId));
  });
}

/** Looks at each assignment once a day, which is also when someone who joined since is told of it. */
export async function remindLearners(platform: Platform, now: Date): Promise<void> {
  const { db } = platform;
  const today = dayOf(now);
  const stageOf = (dueOn: string): Stage =>
    dueOn < today ? "overdue" : dueOn <= daysAfter(today, REMINDER_DAYS_AHEAD) ? "soon" : "assigned";
  await markExpiredAttempts(db);
  const isDue = lt(assignments.remindedOn, today);
  for (const { id } of await db.select({ id: assignments.id }).from(assignments).where(isDue)) {
    await db.transaction(async () => {
      const [assignment] = await db
        .update(assignments)
        .set({ remindedOn: today })
        .where(and(eq(assignments.id, id), isDue))
        .returning();
      if (assignment) await tell(platform, assignment, stageOf);
    });
  }
}

type Stage = "assigned" | "soon" | "overdue";

/** Tells those who have not done it yet, each once for a stage of their own earliest deadline. Gives their number. */
async function tell(
  platform: Platform,
  { id, offeringId }: AssignmentRow,
  stageOf: (dueOn: string) => Stage,
): Promise<number> {
  const isNamed = sql`exists (select from learning_assignments a where a.id = ${id} and ${isCovered})`;
  const where = and(eq(offerings.id, offeringId), eq(users.isDisabled, false), isNamed, isAssigned, not(isDone));
  const rows = await selectProgress(platform.db, { where, order: [] });
  const offering = rows[0]?.study;
  if (!offering) return 0;
  for (const day of new Set(rows.flatMap(({ learner }) => learner.dueOn ?? []))) {
    const stage = stageOf(day);
    const userIds = rows.filter(({ learner }) => learner.dueOn === day).map(({ learner }) => learner.id);
    for (const batch of batchesOf(userIds)) {
      await sendMessage(platform, batch, {
        what: notice(`message.${offering.kind}.${stage}`, { title: offering.title, day }),
        link: offeringLink(offering),
        once: `learning ${offeringId} ${day} ${stage}`,
      });
    }
  }
  return rows.length;
}
