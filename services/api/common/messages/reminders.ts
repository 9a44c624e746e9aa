/** Reminders of any deadline, by each recipient's own settings. */

import { eq } from "drizzle-orm";
import { daysBetween } from "#contract/common/calendar.ts";
import { DEFAULT_REMINDERS, type ReminderSettings } from "#contract/common/messages/values.ts";
import type { Notice } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import type { Platform } from "#platform/index.ts";
import { reminderSettings } from "#schema/common/messages.ts";
import { sendMessages } from "./send.ts";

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

export type Reminder = {
  /** Names what is due, so that each of its reminders arrives once. */
  subject: string;
  day: string;
  link: string;
  userIds: readonly string[];
  word(stage: "soon" | "overdue"): Notice;
};

/** Tells each user whose settings ask for it today that a deadline is near, or has passed. */
export async function remindOfDeadline(platform: Platform, due: Reminder | Reminder[], today: string): Promise<void> {
  const reminders = [due].flat();
  const saved = await platform.db
    .select()
    .from(reminderSettings)
    .where(
      isAnyOf(
        reminderSettings.userId,
        reminders.flatMap(({ userIds }) => userIds),
      ),
    );
  const settingsOf = new Map(saved.map((settings) => [settings.userId, settings]));
  const rows = reminders.flatMap(({ subject, day, link, userIds, word }) => {
    const daysLate = daysBetween(day, today);
    const stage = daysLate > 0 ? "overdue" : "soon";
    return userIds.flatMap((userId) => {
      const { daysAhead, repeatsWeekly } = settingsOf.get(userId) ?? DEFAULT_REMINDERS;
      if (stage === "soon" && (daysAhead === 0 || -daysLate > daysAhead)) return [];
      const round = stage === "overdue" && repeatsWeekly ? Math.ceil(daysLate / 7) : 1;
      return { userId, what: word(stage), link, once: `${subject} ${day} ${stage} ${round}` };
    });
  });
  await sendMessages(platform, rows);
}
