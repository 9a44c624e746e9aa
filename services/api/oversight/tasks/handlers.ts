import type { Caller } from "#contract/common/people.ts";
import { api } from "#contract/index.ts";
import type { Database } from "#platform/database/index.ts";
import { type Binding, type Context, handle, handleUpload } from "#platform/http/binding.ts";
import { type Task, taskToSee } from "./access.ts";
import { byCategory, byIndustry, byRisk, byWatchWord, sumOf } from "./figures.ts";
import { receiveUpload } from "./intake.ts";
import { assign, correctItem, listColleagues, removeItem, retryFailed } from "./item-changes.ts";
import { listItems } from "./item-list.ts";
import { createTask, editTask, removeTask, setStatus } from "./lifecycle.ts";
import { countCollected, countPopulation, drawSample, takeCollected } from "./sample.ts";
import { decideClause, listSharedClauses } from "./shared-clauses.ts";
import { listTasks, recordOf } from "./summaries.ts";
import { listUnits } from "./units.ts";

/** A handler that reads from the task that its input names, for whoever may see that. */
function ofTask<Input, Output>(
  read: (db: Database, caller: Caller, task: Task, input: Input) => Promise<Output>,
): (input: Input & { id: string }, context: Context) => Promise<Output> {
  return async (input, { db, caller }) => read(db, caller, await taskToSee(db, caller, input.id), input);
}

export const handlers: Binding[] = [
  handle(api.tasks.list, (query, { db, caller }) => listTasks(db, caller, query)),
  handle(api.tasks.record, ofTask(recordOf)),
  handle(api.tasks.create, (fields, context) => createTask(context, fields)),
  handle(api.tasks.edit, (edit, context) => editTask(context, edit)),
  handle(api.tasks.setStatus, ({ id, status }, context) => setStatus(context, id, status)),
  handle(api.tasks.remove, (removal, context) => removeTask(context, removal)),

  handleUpload(api.tasks.upload, (upload, content, context) => receiveUpload(context, upload, content)),
  handle(api.tasks.drawSample, (draw, context) => drawSample(context, draw)),
  handle(api.tasks.population, ofTask(countPopulation)),
  handle(api.tasks.collected, ofTask(countCollected)),
  handle(api.tasks.takeCollected, ({ id }, context) => takeCollected(context, id)),

  handle(api.tasks.sum, ofTask(sumOf)),
  handle(api.tasks.byCategory, ofTask(byCategory)),
  handle(api.tasks.byRisk, ofTask(byRisk)),
  handle(api.tasks.byIndustry, ofTask(byIndustry)),
  handle(api.tasks.byWatchWord, ofTask(byWatchWord)),

  handle(api.tasks.items, ofTask(listItems)),
  handle(
    api.tasks.colleagues,
    ofTask((db, _caller, task) => listColleagues(db, task)),
  ),
  handle(
    api.tasks.units,
    ofTask((db, _caller, task) => listUnits(db, task)),
  ),
  handle(api.tasks.retry, ({ id }, context) => retryFailed(context, id)),
  handle(api.tasks.assign, (assignment, context) => assign(context, assignment)),
  handle(api.tasks.correctItem, (correction, context) => correctItem(context, correction)),
  handle(api.tasks.removeItem, ({ id, itemId }, context) => removeItem(context, id, itemId)),

  handle(api.tasks.clauses, ofTask(listSharedClauses)),
  handle(api.tasks.decideClause, (verdict, context) => decideClause(context, verdict)),
];
