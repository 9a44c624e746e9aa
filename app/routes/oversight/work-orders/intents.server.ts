import type { TypedResponse } from "@remix-run/node";
import type { SignedInContext } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import type { ReceivedFile } from "#app/forms/receive.server.ts";
import { type Intent, intent, invalid } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import type { Wording } from "#contract/common/wording.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { complaintNotices } from "#contract/oversight/complaints/notices.ts";
import { workOrderLink } from "#contract/oversight/work-orders/values.ts";
import { documentNotices } from "#contract/review/documents/notices.ts";
import { messages } from "./messages.ts";
import { type Outcome, outgoingIntent } from "./outgoing.server.ts";
import { upload } from "./uploads.server.ts";

const orders = api.workOrders;

export function orderIntents(context: SignedInContext): Record<string, Intent<Outcome>> {
  const { services, t } = context;
  const here = addressWith(context.url, { dialog: undefined });

  async function idsOf(files: ReceivedFile[], field: string): Promise<string[]> {
    return (await upload(context, files, field)).map(({ id }) => id);
  }

  async function after(call: Promise<unknown>, done: Wording): Promise<TypedResponse<never>> {
    await call;
    return redirectWithMessage(context, here, t(done));
  }

  async function afterIssue(call: Promise<{ id: string }>): Promise<TypedResponse<never>> {
    return redirectWithMessage(context, workOrderLink((await call).id), t(messages.issued));
  }

  return {
    issue: outgoingIntent(
      context,
      orders.issue.input,
      (order) => ({ ...order, step: "issue" }),
      (order) => afterIssue(services.call(orders.issue, order)),
    ),
    issueOnComplaint: outgoingIntent(
      context,
      orders.issueOnComplaint.input,
      (order) => ({ ...order, step: "issueOnComplaint" }),
      (order) => afterIssue(services.call(orders.issueOnComplaint, order)),
    ),
    sendBack: outgoingIntent(
      context,
      orders.sendBack.input.extend({ overwrite: ticked }),
      (decision) => ({ ...decision, step: "sendBack" }),
      (decision) => after(services.call(orders.sendBack, decision), messages.sentBack),
    ),
    close: outgoingIntent(
      context,
      orders.close.input.extend({ overwrite: ticked }),
      (decision) => ({ ...decision, step: "close" }),
      (decision) => after(services.call(orders.close, decision), messages.wasClosed),
    ),
    note: outgoingIntent(
      context,
      orders.addNote.input.extend({ isInternal: ticked }),
      (note) => ({ ...note, step: "addNote" }),
      (note) => after(services.call(orders.addNote, note), messages.saved),
    ),
    askExpert: outgoingIntent(
      context,
      orders.askExpert.input,
      (question) => ({ ...question, step: "askExpert" }),
      (question) => after(services.call(orders.askExpert, question), messages.expertAsked),
    ),
    takeUp: callIntent(context, orders.takeUp, messages.takenUp, here),
    answer: intent(orders.answer.input.extend({ noStateSecrets: ticked }), async (answer, files) => {
      // Asked here as well, so that an unconfirmed file never reaches the services' disk.
      if (files.length > 0 && !answer.noStateSecrets) {
        throw invalid({ noStateSecrets: t(documentNotices["upload.secretsUnconfirmed"]) });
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
    moveComplaint: intent(orders.moveComplaint.input, (move) => {
      if (move.step === "extended" && !move.official)
        throw invalid({ official: t(complaintNotices["order.officialMissing"]) });
      return after(services.call(orders.moveComplaint, move), messages.saved);
    }),
    urge: outgoingIntent(
      context,
      orders.urge.input,
      (urging) => ({ ...urging, step: "urge" }),
      (urging) => after(services.call(orders.urge, urging), messages.saved),
    ),
  };
}
