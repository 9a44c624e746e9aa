import { api } from "#contract/index.ts";
import { type Binding, handle, handleDownload } from "#platform/http/binding.ts";
import { answer, takeUp } from "./answering.ts";
import { expertsFor, ownersFor, unitsFor } from "./choices.ts";
import { addNote, askExpert, giveOpinion } from "./discussion.ts";
import { downloadAttachment } from "./history.ts";
import { issueOnComplaint, issueOnFindings, subjectOf } from "./issuing.ts";
import { previewStep } from "./preview.ts";
import { getOrder, listOrders } from "./queries.ts";
import { changeOrder, closeOrder, moveComplaint, sendBack } from "./supervising.ts";
import { urge, urgingLetter } from "./urging.ts";

const orders = api.workOrders;

export const handlers: Binding[] = [
  handle(orders.list, (query, { db, caller }) => listOrders(db, caller, query)),
  handle(orders.get, ({ id }, { db, caller }) => getOrder(db, caller, id)),
  handle(orders.choices, async (_, { db, caller }) => ({
    units: await unitsFor(db, caller),
    owners: await ownersFor(db, caller),
    experts: await expertsFor(db, caller),
  })),
  handle(orders.subject, ({ documentId }, context) => subjectOf(context, documentId)),
  handle(orders.issue, async (order, context) => ({ id: await issueOnFindings(context, order) })),
  handle(orders.issueOnComplaint, async (order, context) => ({ id: await issueOnComplaint(context, order) })),
  handle(orders.preview, async (step, context) => ({ order: await previewStep(context, step) })),
  handle(orders.change, (change, context) => changeOrder(context, change)),
  handle(orders.takeUp, ({ id }, context) => takeUp(context, id)),
  handle(orders.answer, (given, context) => answer(context, given)),
  handle(orders.sendBack, (decision, context) => sendBack(context, decision)),
  handle(orders.close, (decision, context) => closeOrder(context, decision)),
  handle(orders.addNote, (note, context) => addNote(context, note)),
  handle(orders.askExpert, (question, context) => askExpert(context, question)),
  handle(orders.giveOpinion, (opinion, context) => giveOpinion(context, opinion)),
  handle(orders.moveComplaint, (move, context) => moveComplaint(context, move)),
  handle(orders.urge, (urging, context) => urge(context, urging)),
  handleDownload(orders.downloadLetter, ({ id, format }, context) => urgingLetter(context, id, format)),
  handleDownload(orders.downloadAttachment, ({ id }, context) => downloadAttachment(context, id)),
];
