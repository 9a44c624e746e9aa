import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";
import { sendReminders } from "./reminders.ts";

export const returnsArea: Area = { handlers, scheduledJobs: [{ name: "remind of returns", run: sendReminders }] };
