/** Passing a form's documents on to the services. */
import { createReadStream } from "node:fs";
import type { RequestContext } from "#app/request/context.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { documentNotices } from "#contract/review/documents/notices.ts";
import type { ReceivedFile } from "./receive.server.ts";
import type { RefusedFile } from "./refused-files.tsx";
import { invalid } from "./submit.server.ts";

const messages = catalogue({
  noFile: { zh: "请选择文件", en: "Please choose the file" },
  chooseAgain: {
    zh: "请确认材料不涉及国家秘密，并重新选择文件：未经确认的文件不会保存",
    en: "Please confirm that the material contains no state secrets, and choose the files again: unconfirmed files are not kept",
  },
});

/** For a form with the fields `files` and `noStateSecrets`. */
export function requireConfirmedFiles(
  { t }: RequestContext,
  files: readonly ReceivedFile[],
  noStateSecrets: boolean,
): void {
  const unconfirmed = files.length > 0 ? messages.chooseAgain : documentNotices["upload.secretsUnconfirmed"];
  const errors = {
    ...(files.length === 0 && { files: t(documentNotices["upload.noFile"]) }),
    ...(!noStateSecrets && { noStateSecrets: t(unconfirmed) }),
  };
  if (Object.keys(errors).length > 0) throw invalid(errors);
}

/** Stores what came in the field `file`, and gives its id. Whatever is wrong with it is that field's error. */
export async function sendFile(context: RequestContext, files: readonly ReceivedFile[]): Promise<string> {
  const { sent, refused } = await sendEach(context, files, (fileName, content) =>
    context.services.upload(api.files.upload, { fileName }, content),
  );
  if (!sent[0]) throw invalid({ file: refused[0]?.cause ?? context.t(messages.noFile) });
  return sent[0].fileId;
}

/** A file that is turned down does not stop the others. */
export async function sendEach<Receipt>(
  { language }: RequestContext,
  files: readonly ReceivedFile[],
  send: (name: string, content: AsyncIterable<Uint8Array>) => Promise<Receipt>,
): Promise<{ sent: Receipt[]; refused: RefusedFile[] }> {
  const sent: Receipt[] = [];
  const refused: RefusedFile[] = [];
  for (const file of files) {
    const { name } = file;
    try {
      if ("refusal" in file) refused.push({ name, cause: wordNotice(file.refusal.notice, language) });
      else sent.push(await send(name, createReadStream(file.path)));
    } catch (thrown) {
      refused.push({ name, cause: caughtProblem(thrown).problem });
    }
  }
  return { sent, refused };
}
