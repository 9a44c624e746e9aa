/** Reminders of a unit's deadline and a complaint's. */
import { and, eq, isNull, lt, ne, or } from "drizzle-orm";
import { type Reminder, remindOfDeadline } from "#api/common/messages/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { notice } from "#contract/notices.ts";
import { workOrderLink } from "#contract/oversight/work-orders/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { findComplaint } from "./complaints.ts";
import { type Order, unitRecipients } from "./sides.ts";

type Deadline = { of: "answer" | "completion" | "conclusion"; day: string; userIds: string[] };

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

function reminderOf({ id, number, title }: Order, { of, day, userIds }: Deadline): Reminder {
  return {
    subject: `work order ${id} ${of}`,
    day,
    link: workOrderLink(id),
    userIds,
    word: (stage) => notice(`message.${of}.${stage}`, { number, title, day }),
  };
}
