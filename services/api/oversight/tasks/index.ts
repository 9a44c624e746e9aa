import { workHandedOver } from "#api/identity/accounts/index.ts";
import { changingFindings, removingDocument, reviewFinished } from "#api/review/documents/index.ts";
import type { Area } from "#platform/area.ts";
import { advanceQueue, advanceWorker, wakeStalled } from "./advance.ts";
import { examine } from "./examine.ts";
import { handlers } from "./handlers.ts";
import { handOverTasks } from "./lifecycle.ts";
import { keepFinishedTask, taskOfDocument } from "./task-findings.ts";
import { todos } from "./todos.ts";

export {
  canManage,
  documentsOfTask,
  holdTask,
  type Task,
  taskManagedBy,
  taskToChange,
  taskToManage,
  taskToSee,
} from "./access.ts";
export { isCountedIn } from "./counting.ts";
export { itemsChanged, removingItem, removingTask } from "./events.ts";
export { taskFigures } from "./figures.ts";
export { classifyIndustry } from "./industry.ts";
export { listItems } from "./item-list.ts";
export { bySeed, newSeed } from "./sample.ts";
export { countAgainstScope } from "./scope.ts";
export { taskFindings, taskOfDocument } from "./task-findings.ts";

export const tasksArea: Area = {
  handlers,
  todos,
  queues: [advanceQueue],
  listeners: [
    reviewFinished.on(async (document, platform) => {
      const taskId = await examine(platform, document);
      if (taskId) await platform.jobs.enqueue(advanceQueue, { taskId });
    }),
    // That may free a place with the reader, or leave a duplicate to be reviewed.
    removingDocument.on(async ({ id }, { db, jobs }) => {
      await keepFinishedTask(db, id);
      const item = await taskOfDocument(db, id);
      if (item) await jobs.enqueue(advanceQueue, { taskId: item.taskId });
    }),
    changingFindings.on(({ id }, { db }) => keepFinishedTask(db, id)),
    workHandedOver.on((handover, { db }) => handOverTasks(db, handover)),
  ],
  scheduledJobs: [{ name: "wake stalled tasks", run: wakeStalled }],
  start: async (platform) => platform.jobs.work(advanceQueue, advanceWorker(platform)),
};
