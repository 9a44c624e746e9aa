import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";
import { deliver, deliveryQueue } from "./send.ts";

export { countUnread } from "./inbox.ts";
export { type Reminder, reminderSettingsOf, remindOfDeadline, saveReminderSettings } from "./reminders.ts";
export { inboxTopic, sendMessage, sendMessages } from "./send.ts";
export { redeemTicket } from "./tickets.ts";

export const messagesArea: Area = {
  handlers,
  queues: [deliveryQueue],
  async start(platform) {
    platform.jobs.work(deliveryQueue, { run: ({ rows }) => deliver(platform, rows) });
  },
};
