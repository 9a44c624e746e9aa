import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";

export { countUnread } from "./inbox.ts";
export { type Reminder, reminderSettingsOf, remindOfDeadline, saveReminderSettings } from "./reminders.ts";
export { inboxTopic, sendMessage } from "./send.ts";
export { redeemTicket } from "./tickets.ts";

export const messagesArea: Area = { handlers };
