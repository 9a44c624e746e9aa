import { and, eq, inArray, isNull, lt, or } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { type Reminder, remindOfDeadline } from "#api/common/messages/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { OWED, returnTaskLink, unitReturnLink } from "#contract/reporting/returns/values.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import { returnTasks, unitReturns } from "#schema/reporting/returns.ts";
import { chasersOf, filersAt, type Task, taskToChange } from "./sides.ts";
import { deadlineOf, owedReturns, recordStep, tellUnits } from "./steps.ts";

/** A unit gets at most one a day. Gives how many were reminded. */
export function remindByHand(context: Context, taskId: string, returnId?: string): Promise<number> {
  const { db, caller } = context;
  const today = dayOf(new Date());
  return db.transaction(async () => {
    const task = await taskToChange(db, caller, taskId);
    const isWanted = and(
      returnId ? eq(unitReturns.id, returnId) : undefined,
      or(isNull(unitReturns.chasedOn), lt(unitReturns.chasedOn, today)),
    );
    const owed = await owedReturns(db, taskId, isWanted);
    const filers = await filersAt(db, owed);
    const reachable = owed.filter(({ unitId }) => filers.has(unitId));
    if (reachable.length === 0) throw new Refusal(notice("return.nobodyToRemind"));

    const ids = reachable.map(({ id }) => id);
    await db.update(unitReturns).set({ chasedOn: today }).where(isAnyOf(unitReturns.id, ids));
    await recordStep(context, reachable, "reminded");
    await tellUnits(context, task, reachable, "reminded");
    await audit(context, "change", notice("audit.returnTask.reminded", { count: ids.length }), returnTaskLink(taskId));
    return ids.length;
  });
}

/** Looks once a day at each task that is still owed a return. */
export async function sendReminders(platform: Platform, now: Date): Promise<void> {
  const { db } = platform;
  const today = dayOf(now);
  const owing = db.select({ id: unitReturns.taskId }).from(unitReturns).where(inArray(unitReturns.state, OWED));
  const isDue = or(isNull(returnTasks.remindedOn), lt(returnTasks.remindedOn, today));
  const due = await db
    .select({ id: returnTasks.id })
    .from(returnTasks)
    .where(and(isDue, inArray(returnTasks.id, owing)));
  for (const { id } of due) {
    await db.transaction(async () => {
      const [task] = await db
        .update(returnTasks)
        .set({ remindedOn: today })
        .where(and(eq(returnTasks.id, id), isDue))
        .returning();
      if (task) await remindOfTask(platform, task, today);
    });
  }
}

async function remindOfTask(platform: Platform, task: Task, today: string): Promise<void> {
  const { db } = platform;
  const { title } = task;
  const owed = await owedReturns(db, task.id);
  const filers = await filersAt(db, owed);
  const reminders = owed.map((each): Reminder => {
    const day = deadlineOf(task, each);
    const about = {
      subject: `return ${each.id}`,
      day,
      link: unitReturnLink(each.id),
      userIds: filers.get(each.unitId) ?? [],
    };
    return { ...about, word: (stage) => notice(`message.return.${stage}`, { title, day }) };
  });
  await remindOfDeadline(platform, reminders, today);
  const lateSince = reminders.map(({ day }) => day).filter((day) => day < today);

  // The superior gets one message for all the late units, and another when a later deadline passes too.
  const day = lateSince.toSorted().at(-1);
  if (!day) return;
  const link = `${returnTaskLink(task.id)}&standing=late`;
  const about = { subject: `return task ${task.id}`, day, link, userIds: await chasersOf(db, task) };
  const what = notice("message.return.unitsLate", { title, count: lateSince.length });
  await remindOfDeadline(platform, { ...about, word: () => what }, today);
}
