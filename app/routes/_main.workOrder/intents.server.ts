import { createReadStream } from "node:fs";
import { addressWith } from "#app/components/address.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import type { ReceivedFile } from "#app/forms/receive.server.ts";
import { type Intent, intent, invalid } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { documentNotices } from "#contract/notices/documents.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { MAX_ATTACHMENTS, workOrderLink } from "#contract/values/work-orders.ts";
import { messages } from "./messages.ts";

const orders = api.workOrders;

export function orderIntents(visit: Visit): Record<string, Intent<never>> {
  const { services, say } = visit;
  const here = addressWith(visit.url, { dialog: undefined });

  async function withFiles<Input>(input: Input, files: ReceivedFile[]): Promise<Input & { fileIds: string[] }> {
    return { ...input, fileIds: await upload(visit, files, "fileIds") };
  }

  return {
    issue: intent(orders.issue.input, async (order, files) => {
      const { id } = await services.call(orders.issue, await withFiles(order, files));
      return redirectSaying(visit, workOrderLink(id), say(messages.issued));
    }),
    issueOnComplaint: intent(orders.issueOnComplaint.input, async (order, files) => {
      const { id } = await services.call(orders.issueOnComplaint, await withFiles(order, files));
      return redirectSaying(visit, workOrderLink(id), say(messages.issued));
    }),
    takeUp: callIntent(visit, orders.takeUp, messages.takenUp, here),
    answer: intent(orders.answer.input.extend({ noStateSecrets: ticked }), async (answer, files) => {
      // Asked here as well, so that an unconfirmed file never reaches the services' disk.
      if (files.length > 0 && !answer.noStateSecrets) {
        throw invalid({ noStateSecrets: say(documentNotices["upload.secretsUnconfirmed"]) });
      }
      const [revisedFileId] = await upload(visit, files, "revisedFileId");
      await services.call(orders.answer, await withFiles({ ...answer, revisedFileId }, files));
      return redirectSaying(visit, here, say(messages.answerSent));
    }),
    sendBack: intent(orders.sendBack.input.extend({ overwrite: ticked }), async (decision) => {
      await services.call(orders.sendBack, decision);
      return redirectSaying(visit, here, say(messages.sentBack));
    }),
    close: intent(orders.close.input.extend({ overwrite: ticked }), async (decision) => {
      await services.call(orders.close, decision);
      return redirectSaying(visit, here, say(messages.wasClosed));
    }),
    change: intent(orders.change.input.extend({ overwrite: ticked }), async (change) => {
      await services.call(orders.change, change);
      return redirectSaying(visit, here, say(messages.saved));
    }),
    note: intent(orders.addNote.input.extend({ isInternal: ticked }), async (note, files) => {
      await services.call(orders.addNote, await withFiles(note, files));
      return redirectSaying(visit, here, say(messages.saved));
    }),
    askExpert: callIntent(visit, orders.askExpert, messages.expertAsked, here),
    opinion: intent(orders.giveOpinion.input, async (opinion, files) => {
      await services.call(orders.giveOpinion, await withFiles(opinion, files));
      return redirectSaying(visit, here, say(messages.opinionSent));
    }),
    moveComplaint: callIntent(visit, orders.moveComplaint, messages.saved, here),
  };
}

/** Stores the files of one field. One that is refused holds the whole step back, since evidence must not go missing. */
async function upload({ services, say, language }: Visit, files: ReceivedFile[], field: string): Promise<string[]> {
  const chosen = files.filter((file) => file.field === field);
  if (chosen.length > MAX_ATTACHMENTS)
    throw invalid({ [field]: say(messages.tooManyFiles, { most: MAX_ATTACHMENTS }) });
  const fileIds: string[] = [];
  for (const file of chosen) {
    const refuse = (cause: string): Response =>
      invalid({ [field]: say(messages.fileRefused, { name: file.name, cause }) });
    if ("refusal" in file) throw refuse(wordNotice(file.refusal.notice, language));
    const { fileId } = await services
      .upload(api.files.upload, { fileName: file.name }, createReadStream(file.path))
      .catch((thrown: unknown) => Promise.reject(refuse(caughtProblem(thrown).problem)));
    fileIds.push(fileId);
  }
  return fileIds;
}
