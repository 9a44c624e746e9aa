/** The two ways in which a task gets its documents. */
import type { TypedResponse } from "@remix-run/node";
import { z } from "zod";
import type { ReceivedFile } from "#app/forms/receive.server.ts";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import type { UploadReport } from "#app/forms/upload-outcome.tsx";
import { requireConfirmedFiles, sendEach } from "#app/forms/uploads.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import { id, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { STAGES } from "#contract/values/documents.ts";
import { taskLink } from "#contract/values/tasks.ts";
import { messages } from "./messages.ts";

const uploadForm = z.object({ id, stage: z.enum(STAGES), noStateSecrets: ticked });

export function intakeIntents(visit: Visit): Record<string, Intent<UploadReport>> {
  return {
    upload: intent(uploadForm, (form, files) => takeFiles(visit, form, files)),
    drawSample: intent(api.tasks.drawSample.input, async (draw) => {
      const drawn = await visit.services.call(api.tasks.drawSample, draw);
      return redirectSaying(visit, taskLink(draw.id), visit.say(messages.drawn, drawn));
    }),
  };
}

async function takeFiles(
  visit: Visit,
  { noStateSecrets, ...form }: z.output<typeof uploadForm>,
  files: ReceivedFile[],
): Promise<TypedResponse<UploadReport>> {
  const { services, say, language } = visit;
  requireConfirmedFiles(visit, files, noStateSecrets);
  const { sent, refused } = await sendEach(visit, files, (fileName, content) =>
    services.upload(api.tasks.upload, { ...form, fileName, noStateSecrets: "true" }, content),
  );
  const received = sent.reduce((sum, receipt) => sum + receipt.received, 0);
  const repeated = sent.reduce((sum, receipt) => sum + receipt.repeated, 0);
  const remarks = sent.flatMap((receipt) => receipt.remarks);
  const outcome = [
    ...(sent.length > 0 ? [say(messages.uploaded, { count: received })] : []),
    ...(repeated > 0 ? [say(messages.repeated, { count: repeated })] : []),
    ...remarks.map((remark) => wordNotice(remark, language)),
  ];
  const needsReading = refused.length > 0 || remarks.length > 1;
  return needsReading ? json({ outcome, refused }) : redirectSaying(visit, taskLink(form.id), outcome.join(" "));
}
