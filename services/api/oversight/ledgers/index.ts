import { eq } from "drizzle-orm";
import { removingItem, removingTask } from "#api/oversight/tasks/index.ts";
import { removingDocument } from "#api/review/documents/index.ts";
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle, handleDownload } from "#platform/http/binding.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { listLedgers, listMeasures, listUnits, recordOf } from "./queries.ts";
import { sendReminders } from "./reminders.ts";
import { exportDocuments, exportLedger } from "./sheets.ts";
import { ledgerToSee, ledgerToSupervise } from "./sides.ts";
import { answerMeasures, checkAnswers, issueLedger, keepAnswered, remindByHand, sampleKept } from "./steps.ts";
import { todos } from "./todos.ts";

export { figuresOfLedger } from "./queries.ts";

export const ledgersArea: Area = {
  handlers: [
    handle(api.ledgers.list, (paging, { db, caller }) => listLedgers(db, caller, paging)),
    handle(api.ledgers.record, async ({ id }, { db, caller }) => recordOf(db, await ledgerToSee(db, caller, id))),
    handle(api.ledgers.measures, async (query, { db, caller }) =>
      listMeasures(db, caller, await ledgerToSee(db, caller, query.id), query),
    ),
    handle(api.ledgers.units, async (query, { db, caller }) =>
      listUnits(db, await ledgerToSupervise(db, caller, query.id), query),
    ),
    handle(api.ledgers.issue, (input, context) => issueLedger(context, input)),
    handle(api.ledgers.answer, (input, context) => answerMeasures(context, input)),
    handle(api.ledgers.remind, ({ id }, context) => remindByHand(context, id)),
    handle(api.ledgers.drawSample, (input, context) => sampleKept(context, input)),
    handle(api.ledgers.check, (input, context) => checkAnswers(context, input)),
    handleDownload(api.ledgers.exportLedger, ({ id }, context) => exportLedger(context, id)),
    handleDownload(api.ledgers.exportDocuments, ({ id }, context) => exportDocuments(context, id)),
  ],
  todos,
  listeners: [
    removingDocument.on(({ id }, { db }) => keepAnswered(db, eq(taskItems.documentId, id))),
    removingItem.on(({ id }, { db }) => keepAnswered(db, eq(taskItems.id, id))),
    removingTask.on(({ id }, { db }) => keepAnswered(db, eq(taskItems.taskId, id))),
  ],
  scheduledJobs: [{ name: "remind of ledgers", run: sendReminders }],
};
