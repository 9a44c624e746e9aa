/** Reminders of any deadline, by each recipient's own settings. */
import { eq } from "drizzle-orm";
import { daysBetween } from "#contract/common/calendar.ts";
import { DEFAULT_REMINDERS, type ReminderSettings } from "#contract/common/messages/values.ts";
import type { Notice } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { reminderSettings } from "#schema/common/messages.ts";
import { sendMessage } from "./send.ts";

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
