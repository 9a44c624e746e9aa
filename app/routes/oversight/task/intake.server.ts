/** The ways in which a task gets its documents. */
import { json, type TypedResponse } from "@remix-run/node";
import { z } from "zod";
import type { ReceivedFile } from "#app/forms/receive.server.ts";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import type { UploadReport } from "#app/forms/upload-outcome.tsx";
import { requireConfirmedFiles, sendEach } from "#app/forms/uploads.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { id, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { taskLink } from "#contract/oversight/tasks/values.ts";
import { STAGES } from "#contract/review/documents/values.ts";
import { messages } from "./messages.ts";

const uploadForm = z.object({ id, stage: z.enum(STAGES), noStateSecrets: ticked });

export function intakeIntents(context: RequestContext): Record<string, Intent<UploadReport>> {
  return {
    upload: intent(uploadForm, (form, files) => takeFiles(context, form, files)),
    takeCollected: intent(api.tasks.takeCollected.input, async (task) => {
      const taken = await context.services.call(api.tasks.takeCollected, task);
      return redirectWithMessage(context, taskLink(task.id), context.t(messages.tookCollected, taken));
    }),
    drawSample: intent(api.tasks.drawSample.input, async (draw) => {
      const drawn = await context.services.call(api.tasks.drawSample, draw);
      return redirectWithMessage(context, taskLink(draw.id), context.t(messages.drawn, drawn));
    }),
  };
}

async function takeFiles(
  context: RequestContext,
  { noStateSecrets, ...form }: z.output<typeof uploadForm>,
  files: ReceivedFile[],
): Promise<TypedResponse<UploadReport>> {
  const { services, t, language } = context;
  requireConfirmedFiles(context, files, noStateSecrets);
  const { sent, refused } = await sendEach(context, files, (fileName, content) =>
    services.upload(api.tasks.upload, { ...form, fileName, noStateSecrets: "true" }, content),
  );
  const received = sent.reduce((sum, receipt) => sum + receipt.received, 0);
  const repeated = sent.reduce((sum, receipt) => sum + receipt.repeated, 0);
  const remarks = sent.flatMap((receipt) => receipt.remarks);
  const outcome = [
    ...(sent.length > 0 ? [t(messages.uploaded, { count: received })] : []),
    ...(repeated > 0 ? [t(messages.repeated, { count: repeated })] : []),
    ...remarks.map((remark) => wordNotice(remark, language)),
  ];
  const needsReading = refused.length > 0 || remarks.length > 1;
  return needsReading ? json({ outcome, refused }) : redirectWithMessage(context, taskLink(form.id), outcome.join(" "));
}
