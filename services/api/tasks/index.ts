export {
  canManage,
  documentsOfTask,
  type Task,
  taskManagedBy,
  taskToManage,
  taskToSee,
  taskVisibleTo,
} from "./access.ts";
export { isCountedIn } from "./counting.ts";
export { type TaskFigures, taskFigures } from "./figures.ts";
export { type TaskFinding, taskFindings, taskOfDocument } from "./task-findings.ts";
