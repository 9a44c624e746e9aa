import type { TypedResponse } from "@remix-run/node";
import type { SignedInVisit } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import type { ReceivedFile } from "#app/forms/receive.server.ts";
import { type Intent, intent, invalid } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { documentNotices } from "#contract/notices/documents.ts";
import type { Wording } from "#contract/values/wording.ts";
import { workOrderLink } from "#contract/values/work-orders.ts";
import { messages } from "./messages.ts";
import { type Outcome, outgoingIntent } from "./outgoing.server.ts";
import { upload } from "./uploads.server.ts";

const orders = api.workOrders;

export function orderIntents(visit: SignedInVisit): Record<string, Intent<Outcome>> {
  const { services, say } = visit;
  const here = addressWith(visit.url, { dialog: undefined });

  async function idsOf(files: ReceivedFile[], field: string): Promise<string[]> {
    return (await upload(visit, files, field)).map(({ id }) => id);
  }

  async function after(call: Promise<unknown>, done: Wording): Promise<TypedResponse<never>> {
    await call;
    return redirectSaying(visit, here, say(done));
  }

  async function afterIssue(call: Promise<{ id: string }>): Promise<TypedResponse<never>> {
    return redirectSaying(visit, workOrderLink((await call).id), say(messages.issued));
  }

  return {
    issue: outgoingIntent(
      visit,
      orders.issue.input,
      (order) => ({ ...order, step: "issue" }),
      (order) => afterIssue(services.call(orders.issue, order)),
    ),
    issueOnComplaint: outgoingIntent(
      visit,
      orders.issueOnComplaint.input,
      (order) => ({ ...order, step: "issueOnComplaint" }),
      (order) => afterIssue(services.call(orders.issueOnComplaint, order)),
    ),
    sendBack: outgoingIntent(
      visit,
      orders.sendBack.input.extend({ overwrite: ticked }),
      (decision) => ({ ...decision, step: "sendBack" }),
      (decision) => after(services.call(orders.sendBack, decision), messages.sentBack),
    ),
    close: outgoingIntent(
      visit,
      orders.close.input.extend({ overwrite: ticked }),
      (decision) => ({ ...decision, step: "close" }),
      (decision) => after(services.call(orders.close, decision), messages.wasClosed),
    ),
    note: outgoingIntent(
      visit,
      orders.addNote.input.extend({ isInternal: ticked }),
      (note) => ({ ...note, step: "addNote" }),
      (note) => after(services.call(orders.addNote, note), messages.saved),
    ),
    askExpert: outgoingIntent(
      visit,
      orders.askExpert.input,
      (question) => ({ ...question, step: "askExpert" }),
      (question) => after(services.call(orders.askExpert, question), messages.expertAsked),
    ),
    takeUp: callIntent(visit, orders.takeUp, messages.takenUp, here),
    answer: intent(orders.answer.input.extend({ noStateSecrets: ticked }), async (answer, files) => {
      // Asked here as well, so that an unconfirmed file never reaches the services' disk.
      if (files.length > 0 && !answer.noStateSecrets) {
        throw invalid({ noStateSecrets: say(documentNotices["upload.secretsUnconfirmed"]) });
      }
      const [revisedFileId] = await idsOf(files, "revisedFileId");
      const fileIds = await idsOf(files, "fileIds");
      return after(services.call(orders.answer, { ...answer, revisedFileId, fileIds }), messages.answerSent);
    }),
    change: intent(orders.change.input.extend({ overwrite: ticked }), (change) =>
      after(services.call(orders.change, change), messages.saved),
    ),
    opinion: intent(orders.giveOpinion.input, async (opinion, files) => {
      const fileIds = await idsOf(files, "fileIds");
      return after(services.call(orders.giveOpinion, { ...opinion, fileIds }), messages.opinionSent);
    }),
    moveComplaint: callIntent(visit, orders.moveComplaint, messages.saved, here),
  };
}
