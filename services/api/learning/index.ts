import type { Area } from "#platform/area.ts";
import { remindLearners } from "./assignments.ts";
import { handlers } from "./handlers.ts";
import { seedStarter } from "./starter/seed.ts";

export { remindLearners } from "./assignments.ts";
export { STARTER_PASSAGES } from "./starter/passages.ts";
export { STARTER_COURSE_ID, STARTER_EXAM_ID } from "./starter/seed.ts";

export const learningArea: Area = {
  handlers,
  routines: [{ name: "remind learners", run: remindLearners }],
  start: ({ db }) => seedStarter(db),
};
