import { createReadStream } from "node:fs";
import type { RequestContext } from "#app/request/context.server.ts";
import { caughtProblem, problemResponse } from "#app/request/problem.server.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import type { ReceivedForm } from "./receive.server.ts";

/** Stores the field's file and puts its id and name among the form's values, where a rejection will keep them. */
export async function keepAttachment(
  context: RequestContext,
  form: ReceivedForm,
  field: string,
): Promise<ReceivedForm> {
  const file = form.files.find((each) => each.field === field);
  if (!file) return form;
  const refusal = (cause: string): Response => problemResponse(400, cause, { [field]: cause });
  if ("refusal" in file) throw refusal(wordNotice(file.refusal.notice, context.language));
  const { fileId } = await context.services
    .upload(api.files.upload, { fileName: file.name }, createReadStream(file.path))
    .catch((thrown: unknown) => {
      throw refusal(caughtProblem(thrown).problem);
    });
  return {
    values: { ...form.values, [`${field}Id`]: fileId, [`${field}Name`]: file.name },
    files: form.files.filter((each) => each !== file),
  };
}
