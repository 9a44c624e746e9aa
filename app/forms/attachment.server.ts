import { createReadStream } from "node:fs";
import { caughtProblem, problemResponse } from "#app/request/problem.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import type { ReceivedForm } from "./receive.server.ts";

/** Stores the field's file and puts its id and name among the form's values, where a rejection will keep them. */
export async function keepAttachment(visit: Visit, form: ReceivedForm, field: string): Promise<ReceivedForm> {
  const file = form.files.find((each) => each.field === field);
  if (!file) return form;
  const refusal = (cause: string): Response => problemResponse(400, cause, { [field]: cause });
  if ("refusal" in file) throw refusal(wordNotice(file.refusal.notice, visit.language));
  const { fileId } = await visit.services
    .upload(api.files.upload, { fileName: file.name }, createReadStream(file.path))
    .catch((thrown: unknown) => {
      throw refusal(caughtProblem(thrown).problem);
    });
  return {
    values: { ...form.values, [`${field}Id`]: fileId, [`${field}Name`]: file.name },
    files: form.files.filter((each) => each !== file),
  };
}
