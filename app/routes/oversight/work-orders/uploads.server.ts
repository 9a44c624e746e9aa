import { createReadStream } from "node:fs";
import type { ReceivedFile } from "#app/forms/receive.server.ts";
import { invalid } from "#app/forms/submit.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { MAX_ATTACHMENTS } from "#contract/oversight/work-orders/values.ts";
import type { StoredFile } from "./kept-files.ts";
import { messages } from "./messages.ts";

/** Stores the files of one field. One that is refused holds the whole step back, since evidence must not go missing. */
export async function upload(
  { services, t, language }: RequestContext,
  files: ReceivedFile[],
  field: string,
  endpoint: typeof api.files.upload | typeof api.complaints.upload = api.files.upload,
): Promise<StoredFile[]> {
  const chosen = files.filter((file) => file.field === field);
  if (chosen.length > MAX_ATTACHMENTS) throw invalid({ [field]: t(messages.tooManyFiles, { most: MAX_ATTACHMENTS }) });
  const stored: StoredFile[] = [];
  for (const file of chosen) {
    const refuse = (cause: string): Response =>
      invalid({ [field]: t(messages.fileRefused, { name: file.name, cause }) });
    if ("refusal" in file) throw refuse(wordNotice(file.refusal.notice, language));
    const { fileId } = await services
      .upload(endpoint, { fileName: file.name }, createReadStream(file.path))
      .catch((thrown: unknown) => Promise.reject(refuse(caughtProblem(thrown).problem)));
    stored.push({ id: fileId, name: file.name });
  }
  return stored;
}
