import { and, count, eq, isNull, lt, ne, or, type SQL, sql } from "drizzle-orm";
import { type Reminder, remindOfDeadline, sendMessages } from "#api/common/messages/index.ts";
import type { Task } from "#api/oversight/tasks/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { notice } from "#contract/notices.ts";
import { ledgerLink } from "#contract/oversight/ledgers/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { ledgers } from "#schema/oversight/ledgers.ts";
import { tasks } from "#schema/oversight/tasks.ts";
import { askedIn, IS_OWED, measures } from "./measures.ts";
import { answerersAt, ITS_TASK } from "./sides.ts";

/** How many answers a unit owes, the first day on which any is due, and who can give them. */
type Debt = { unitId: string; count: number; day: string; userIds: string[] };

async function debtsIn(db: Database, taskId: string, which?: SQL): Promise<Debt[]> {
  const debts = await db
    .select({ unitId: measures.unitId, count: count(), day: sql<string>`min(${measures.dueOn})` })
    .from(measures)
    .where(and(askedIn(taskId), IS_OWED, which))
    .groupBy(sql`${measures.unitId}`);
  const staff = await answerersAt(db, debts);
  return debts.map((debt) => ({ ...debt, userIds: staff.get(debt.unitId) ?? [] }));
}

function owedLink(taskId: string): string {
  return `${ledgerLink(taskId)}&state=owed`;
}

/** Tells the units that owe answers, and gives how many could be told. A reminder arrives at most once a day. */
export async function tellUnits(
  platform: Platform,
  { id, name: title }: Task,
  news: "issued" | "reminded" | "sentBack",
  which?: SQL,
): Promise<number> {
  const debts = (await debtsIn(platform.db, id, which)).filter(({ userIds }) => userIds.length > 0);
  const once = news === "reminded" ? `ledger ${id} reminded ${dayOf(new Date())}` : undefined;
  const rows = debts.flatMap(({ userIds, count, day }) => {
    const what = notice(`message.ledger.${news}`, { title, count, day });
    return userIds.map((userId) => ({ userId, what, link: owedLink(id), once }));
  });
  await sendMessages(platform, rows);
  return debts.length;
}

/** Looks once a day at each ledger whose task is not finished. */
export async function sendReminders(platform: Platform, now: Date): Promise<void> {
  const { db } = platform;
  const today = dayOf(now);
  const isDue = or(isNull(ledgers.remindedOn), lt(ledgers.remindedOn, today));
  const due = await db
    .select({ task: tasks })
    .from(ledgers)
    .innerJoin(tasks, ITS_TASK)
    .where(and(isDue, ne(tasks.status, "finished")));
  for (const { task } of due) {
    await db.transaction(async () => {
      const [claimed] = await db
        .update(ledgers)
        .set({ remindedOn: today })
        .where(and(eq(ledgers.taskId, task.id), isDue))
        .returning();
      if (claimed) await remindOfLedger(platform, task, today);
    });
  }
}

async function remindOfLedger(platform: Platform, { id, name: title, ownerId }: Task, today: string): Promise<void> {
  const debts = await debtsIn(platform.db, id);
  const reminders = debts.map(
    ({ unitId, count, day, userIds }): Reminder => ({
      subject: `ledger ${id} ${unitId}`,
      day,
      link: owedLink(id),
      userIds,
      word: (stage) => notice(`message.ledger.${stage}`, { title, count, day }),
    }),
  );
  const lateSince = debts.map(({ day }) => day).filter((day) => day < today);
  const day = lateSince.toSorted().at(-1);
  if (day) {
    const what = notice("message.ledger.unitsLate", { title, count: lateSince.length });
    const link = `${ledgerLink(id)}&tab=units`;
    reminders.push({ subject: `ledger ${id}`, day, link, userIds: [ownerId], word: () => what });
  }
  await remindOfDeadline(platform, reminders, today);
}
