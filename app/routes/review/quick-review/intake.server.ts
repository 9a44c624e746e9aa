/** The three ways in which a document comes in. Each becomes a stored file, and then a document. */
import { Readable } from "node:stream";
import { json, redirect, type TypedResponse } from "@remix-run/node";
import { z } from "zod";
import type { ReceivedFile } from "#app/forms/receive.server.ts";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import type { UploadReport } from "#app/forms/upload-outcome.tsx";
import { requireConfirmedFiles, sendEach } from "#app/forms/uploads.server.ts";
import { waitBriefly } from "#app/request/brief-wait.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { MAX_CHARACTERS } from "#contract/common/files/limits.ts";
import { DOCUMENT_KINDS } from "#contract/common/findings.ts";
import type { InputOf } from "#contract/endpoint.ts";
import { optional, prose, says, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { STAGES } from "#contract/review/documents/values.ts";
import policy from "../../../../public/samples/policy.txt?raw";
import procurement from "../../../../public/samples/procurement.txt?raw";
import { messages } from "./messages.ts";

type Details = Omit<InputOf<typeof api.files.saveAsDocuments>, "fileIds" | "noStateSecrets"> & { isDeep?: boolean };

const details = z.object({
  kind: optional(z.enum(DOCUMENT_KINDS)),
  stage: z.enum(STAGES).default("draft"),
  isDeep: ticked,
});
const uploadForm = details.extend({ noStateSecrets: ticked });
const pasteForm = details.extend({
  text: prose(MAX_CHARACTERS, "upload.noText"),
  noStateSecrets: z.literal("on", says("upload.secretsUnconfirmed")),
});
const sampleForm = z.object({ sample: z.enum(["policy", "procurement"]) });

const SAMPLES = {
  policy: { name: "示例政策", text: policy },
  procurement: { name: "示例采购文件", text: procurement },
};

/** Most analyses end within this, and then a user without scripts need not ask for the result. */
const BRIEF_WAIT_MS = 2000;

export function intakeIntents(context: RequestContext): Record<string, Intent<UploadReport>> {
  return {
    upload: intent(uploadForm, ({ noStateSecrets, ...chosen }, files) => {
      requireConfirmedFiles(context, files, noStateSecrets);
      return takeFiles(context, files, chosen);
    }),
    paste: intent(pasteForm, ({ text, kind, stage, isDeep }) =>
      takeText(context, context.t(messages.pastedName), text, { kind, stage, isDeep, origin: "paste" }),
    ),
    sample: intent(sampleForm, ({ sample }) =>
      takeText(context, SAMPLES[sample].name, SAMPLES[sample].text, { origin: "sample" }),
    ),
  };
}

function callsFor({ isDeep }: Details): typeof api.deepAnalysis | typeof api.files {
  return isDeep ? api.deepAnalysis : api.files;
}

async function takeFiles(
  context: RequestContext,
  files: ReceivedFile[],
  chosen: Details,
): Promise<TypedResponse<UploadReport>> {
  const { sent, refused } = await sendEach(context, files, (fileName, content) =>
    context.services.upload(callsFor(chosen).upload, { fileName }, content),
  );
  const fileIds = sent.map(({ fileId }) => fileId);
  const ids = fileIds.length > 0 ? await startReviews(context, fileIds, chosen) : [];
  const outcome = ids.length > 0 ? [context.t(messages.received, { count: ids.length })] : [];
  return refused.length > 0 ? json({ outcome, refused }) : showResults(context, ids);
}

async function takeText(
  context: RequestContext,
  name: string,
  text: string,
  chosen: Details,
): Promise<TypedResponse<never>> {
  // The byte order mark tells Notepad the encoding when the text is downloaded again.
  const content = Readable.from([Buffer.from(`\uFEFF${text}`)]);
  const { fileId } = await context.services.upload(callsFor(chosen).upload, { fileName: `${name}.txt` }, content);
  return showResults(context, await startReviews(context, [fileId], chosen));
}

async function startReviews({ services }: RequestContext, fileIds: string[], chosen: Details): Promise<string[]> {
  const { documentIds: ids } = await services.call(callsFor(chosen).saveAsDocuments, {
    ...chosen,
    fileIds,
    noStateSecrets: true,
  });
  await waitBriefly(services.stream(api.files.watchProgress, { ids })[Symbol.asyncIterator](), BRIEF_WAIT_MS);
  return ids;
}

async function showResults(context: RequestContext, ids: string[]): Promise<TypedResponse<never>> {
  if (ids.length === 1) return redirect(`/detail?id=${ids[0]}`);
  return redirectWithMessage(context, "/increment", context.t(messages.received, { count: ids.length }));
}
