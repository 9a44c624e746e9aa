/** Reminders of a unit's deadline and a complaint's, by each recipient's own settings. */
import { and, eq, isNull, lt, ne, or } from "drizzle-orm";
import { sendMessage } from "#api/common/messages/index.ts";
import { dayOf, daysBetween } from "#contract/common/calendar.ts";
import { type Notice, notice } from "#contract/notices.ts";
import { DEFAULT_REMINDERS, type ReminderSettings, workOrderLink } from "#contract/oversight/work-orders/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { reminderSettings, workOrders } from "#schema/oversight/work-orders.ts";
import { findComplaint } from "./complaints.ts";
import { type Order, unitRecipients } from "./sides.ts";

type Deadline = { of: "answer" | "completion" | "conclusion"; day: string; userIds: string[] };

export async function reminderSettingsOf(db: Database, userId: string): Promise<ReminderSettings> {
  const [saved = DEFAULT_REMINDERS] = await db
    .select()
    .from(reminderSettings)
    .where(eq(reminderSettings.userId, userId));
  return saved;
}

export async function saveReminderSettings(db: Database, userId: string, settings: ReminderSettings): Promise<void> {
  await db
    .insert(reminderSettings)
    .values({ ...settings, userId })
    .onConflictDoUpdate({ target: reminderSettings.userId, set: settings });
}

/** Looks at each order once a day. A message's key, not that day, is what keeps it from arriving twice. */
export async function sendReminders(platform: Platform, now: Date): Promise<void> {
  const { db } = platform;
  const today = dayOf(now);
  const isDue = and(
    ne(workOrders.state, "closed"),
    or(isNull(workOrders.remindedOn), lt(workOrders.remindedOn, today)),
  );
  for (const { id } of await db.select({ id: workOrders.id }).from(workOrders).where(isDue)) {
    await db.transaction(async () => {
      const [order] = await db
        .update(workOrders)
        .set({ remindedOn: today })
        .where(and(eq(workOrders.id, id), isDue))
        .returning();
      if (!order) return;
      for (const deadline of await deadlinesOf(db, order, today))
        await remindOfDeadline(platform, reminderOf(order, deadline), today);
    });
  }
}

async function deadlinesOf(db: Database, order: Order, today: string): Promise<Deadline[]> {
  const { id, state, dueOn, ownerId } = order;
  const deadlines: Deadline[] = [];
  if (state === "open") {
    // The owner has nothing to chase until the deadline has passed.
    const userIds = [...(await unitRecipients(db, order)), ...(dueOn < today ? [ownerId] : [])];
    deadlines.push({ of: "answer", day: dueOn, userIds });
  }
  const complaint = await findComplaint(db, id);
  if (complaint?.completeBy) deadlines.push({ of: "completion", day: complaint.completeBy, userIds: [ownerId] });
  else if (complaint) deadlines.push({ of: "conclusion", day: complaint.concludeBy, userIds: [ownerId] });
  return deadlines;
}

type Reminder = {
  /** Names what is due, so that each of its reminders arrives once. */
  subject: string;
  day: string;
  link: string;
  userIds: readonly string[];
  word(stage: "soon" | "overdue"): Notice;
};

/** Tells each user whose settings ask for it today that a deadline is near, or has passed. */
export async function remindOfDeadline(
  platform: Platform,
  { subject, day, link, userIds, word }: Reminder,
  today: string,
): Promise<void> {
  const daysLate = daysBetween(day, today);
  const stage = daysLate > 0 ? "overdue" : "soon";
  for (const userId of userIds) {
    const { daysAhead, repeatsWeekly } = await reminderSettingsOf(platform.db, userId);
    if (stage === "soon" && (daysAhead === 0 || -daysLate > daysAhead)) continue;
    const round = stage === "overdue" && repeatsWeekly ? Math.ceil(daysLate / 7) : 1;
    await sendMessage(platform, [userId], { what: word(stage), link, once: `${subject} ${day} ${stage} ${round}` });
  }
}

function reminderOf({ id, number, title }: Order, { of, day, userIds }: Deadline): Reminder {
  return {
    subject: `work order ${id} ${of}`,
    day,
    link: workOrderLink(id),
    userIds,
    word: (stage) => notice(`message.${of}.${stage}`, { number, title, day }),
  };
}
