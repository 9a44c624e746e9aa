import type { Area } from "#platform/area.ts";
import { remindLearners } from "./assignments.ts";
import { handlers } from "./handlers.ts";
import { remarkEditedExams, remarkExam } from "./remarking.ts";
import { STARTER_EXAM_ID, seedStarter } from "./starter/seed.ts";
import { todos } from "./todos.ts";

export { remindLearners } from "./assignments.ts";
export { STARTER_PASSAGES } from "./starter/passages.ts";
export { STARTER_COURSE_ID, STARTER_EXAM_ID } from "./starter/seed.ts";

export const learningArea: Area = {
  handlers,
  todos,
  scheduledJobs: [{ name: "remind learners", run: remindLearners }],
  async start(platform) {
    await platform.db.transaction(async () => {
      if (await seedStarter(platform.db)) await remarkExam(platform, STARTER_EXAM_ID);
    });
    await remarkEditedExams(platform);
  },
};
