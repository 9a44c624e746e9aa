import type { ReceivedFile } from "#app/forms/receive.server.ts";
import { invalid } from "#app/forms/submit.server.ts";
import { sendEach } from "#app/forms/uploads.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { api } from "#contract/index.ts";
import { ATTACHMENT_KINDS, type AttachmentKind } from "#contract/review/submissions/values.ts";

/** Stores the files of a form's `CaseAttachmentField`s. One that is refused holds the whole submission back. */
export async function sendAttachments(
  context: RequestContext,
  files: readonly ReceivedFile[],
): Promise<{ kind: AttachmentKind; fileId: string }[]> {
  const attachments: { kind: AttachmentKind; fileId: string }[] = [];
  for (const kind of ATTACHMENT_KINDS) {
    const field = `${kind}File`;
    const { sent, refused } = await sendEach(
      context,
      files.filter((file) => file.field === field),
      (fileName, content) => context.services.upload(api.files.upload, { fileName }, content),
    );
    if (refused[0]) throw invalid({ [field]: `${refused[0].name}: ${refused[0].cause}` });
    attachments.push(...sent.map(({ fileId }) => ({ kind, fileId })));
  }
  return attachments;
}
