import { api } from "#contract/index.ts";
import { type Binding, handle, handleDownload } from "#platform/http/binding.ts";
import { accept, sendBack } from "./acceptance.ts";
import { importSheet, refill, removeRow, saveFigures, saveRow, submitReturn } from "./filling.ts";
import { changeTask, excuseUnit, issueTask, removeTask, unitChoices } from "./issuing.ts";
import { getTask, listOwnReturns, listTasks, listUnits } from "./lists.ts";
import { getReturn } from "./queries.ts";
import { remindByHand } from "./reminders.ts";
import { getRollUp } from "./roll-up.ts";
import { exportReturn, exportRollUp } from "./sheet-writing.ts";

const { returnTasks: tasks, returns } = api;

export const handlers: Binding[] = [
  handle(tasks.list, (query, context) => listTasks(context, query)),
  handle(tasks.get, ({ id }, context) => getTask(context, id)),
  handle(tasks.choices, ({ id }, context) => unitChoices(context, id)),
  handle(tasks.issue, async (task, context) => ({ id: await issueTask(context, task) })),
  handle(tasks.change, (change, context) => changeTask(context, change)),
  handle(tasks.remove, ({ id }, context) => removeTask(context, id)),
  handle(tasks.units, (query, context) => listUnits(context, query)),
  handle(tasks.remind, async ({ id, returnId }, context) => ({ reminded: await remindByHand(context, id, returnId) })),
  handle(tasks.sendBack, (verdict, context) => sendBack(context, verdict)),
  handle(tasks.accept, (verdict, context) => accept(context, verdict)),
  handle(tasks.excuse, ({ id }, context) => excuseUnit(context, id)),
  handle(tasks.rollUp, (query, context) => getRollUp(context, query)),
  handleDownload(tasks.exportRollUp, (query, context) => exportRollUp(context, query)),

  handle(returns.list, (query, context) => listOwnReturns(context, query)),
  handle(returns.get, (query, context) => getReturn(context, query)),
  handle(returns.saveFigures, (typed, context) => saveFigures(context, typed)),
  handle(returns.saveRow, (row, context) => saveRow(context, row)),
  handle(returns.removeRow, ({ id, rowId }, context) => removeRow(context, id, rowId)),
  handle(returns.refill, (seen, context) => refill(context, seen)),
  handle(returns.importSheet, (sheet, context) => importSheet(context, sheet)),
  handleDownload(returns.exportSheet, ({ id }, context) => exportReturn(context, id)),
  handle(returns.submit, (seen, context) => submitReturn(context, seen)),
];
