import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";
import { sendReminders } from "./reminders.ts";
import { todos } from "./todos.ts";

export const returnsArea: Area = {
  handlers,
  todos,
  scheduledJobs: [{ name: "remind of returns", run: sendReminders }],
};
