import { createHash } from "node:crypto";
import { type ActionFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import type { ReceivedFile } from "#app/forms/receive.server.ts";
import { FORM_FIELDS, type Rejected } from "#app/forms/rejection.ts";
import { type Intent, intent, invalid, submit } from "#app/forms/submit.server.ts";
import { requireConfirmedFiles, sendEach } from "#app/forms/uploads.server.ts";
import { waitBriefly } from "#app/request/brief-wait.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { CHAT_PATHS, type ChatKind, conversationLink } from "#contract/knowledge/chat/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { turnAnchor } from "../view.ts";
import { messages } from "./messages.ts";

/** A page with scripts follows the answer itself. One without has to ask again, so it is worth waiting longer for. */
const WAIT_MS = { live: 600, plain: 4000 };

const sendForm = api.chat.review.input.pick({ id: true, message: true }).extend({
  noStateSecrets: ticked,
  withoutModel: ticked,
  asText: ticked,
  isLive: ticked,
  [FORM_FIELDS.token]: z.string(),
});

export async function actOnWorkbench(args: ActionFunctionArgs, kind: ChatKind): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const { services, url, t } = context;
  const onTurn = (endpoint: typeof api.chat.stop | typeof api.chat.retry): Intent<never> =>
    intent(endpoint.input, async (turn) => {
      await services.call(endpoint, turn);
      return showTurn(kind, turn.id, turn.number);
    });
  return submit(
    context,
    {
      send: intent(sendForm, (form, files) => send(context, kind, form, files)),
      stop: onTurn(api.chat.stop),
      retry: onTurn(api.chat.retry),
      save: intent(api.chat.saveAsReview.input, async (turn) => {
        const { documentId } = await services.call(api.chat.saveAsReview, turn);
        return redirectWithMessage(context, documentLink(documentId), t(messages.saved));
      }),
      rename: callIntent(context, api.chat.rename, messages.renamed, addressWith(url, { dialog: undefined })),
      remove: callIntent(context, api.chat.remove, messages.removed, CHAT_PATHS[kind]),
    },
    { files: 1, textMegabytes: 4 },
  );
}

async function send(
  context: RequestContext,
  kind: ChatKind,
  form: z.output<typeof sendForm>,
  files: ReceivedFile[],
): Promise<TypedResponse<never>> {
  const { id, message, noStateSecrets, withoutModel, asText, isLive } = form;
  if (files.length > 0) requireConfirmedFiles(context, files, noStateSecrets);
  const { sent, refused } = await sendEach(context, files, (fileName, content) =>
    context.services.upload(api.chat.upload, { fileName }, content),
  );
  if (refused[0]) throw invalid({ files: refused[0].cause });

  // The form's token differs on each page, so only a second post of the same page has the same key.
  const repeatKey = createHash("sha256")
    .update(JSON.stringify([form, files[0]?.name]))
    .digest("base64url");
  const turn = { id, message, noStateSecrets, withoutModel, asText, repeatKey, fileId: sent[0]?.fileId };
  const events = context.services.stream(api.chat[kind], turn)[Symbol.asyncIterator]();
  const first = await events.next();
  if (first.done || !first.value.turn) throw new Error("A turn's stream did not begin with the turn");
  await waitBriefly(events, isLive ? WAIT_MS.live : WAIT_MS.plain);
  return showTurn(kind, first.value.id, first.value.turn.number);
}

function showTurn(kind: ChatKind, id: string, number: number): TypedResponse<never> {
  return redirect(`${conversationLink(kind, id)}#${turnAnchor(number)}`);
}
