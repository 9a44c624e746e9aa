import type { Area } from "#platform/area.ts";
import { forgetOldCodes } from "./codes.ts";
import { handlers } from "./handlers.ts";
import { checkSmsSettings } from "./options.ts";

export const signInArea: Area = {
  handlers,
  scheduledJobs: [{ name: "forget old SMS codes", run: ({ db }, now) => forgetOldCodes(db, now) }],
  start: async ({ settings }) => checkSmsSettings(settings),
};
