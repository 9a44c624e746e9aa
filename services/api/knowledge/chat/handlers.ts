import { receiveFile } from "#api/common/files/index.ts";
import { api } from "#contract/index.ts";
import { CHAT_KINDS } from "#contract/knowledge/chat/values.ts";
import {
  type Binding,
  handle,
  handlePublic,
  handlePublicStream,
  handleStream,
  handleUpload,
} from "#platform/http/binding.ts";
import { getConversation, listConversations, removeConversation, renameConversation } from "./conversations.ts";
import { askInPublic, publicModel } from "./public-chat.ts";
import { retry, saveAsReview, sendMessage, stop } from "./sending.ts";
import { watchTurn } from "./watching.ts";

export const handlers: Binding[] = [
  handleUpload(api.chat.upload, receiveFile),
  ...CHAT_KINDS.map((kind) =>
    handleStream(api.chat[kind], async function* (sent, context) {
      yield* watchTurn(context, await sendMessage(context, kind, sent));
    }),
  ),
  handleStream(api.chat.watch, (name, context) => watchTurn(context, name)),
  handle(api.chat.stop, (name, context) => stop(context, name)),
  handle(api.chat.retry, (name, context) => retry(context, name)),
  handle(api.chat.saveAsReview, async (name, context) => ({ documentId: await saveAsReview(context, name) })),

  handle(api.chat.list, (query, context) => listConversations(context, query)),
  handle(api.chat.get, (query, context) => getConversation(context, query)),
  handle(api.chat.rename, (renaming, context) => renameConversation(context, renaming)),
  handle(api.chat.remove, ({ id }, context) => removeConversation(context, id)),

  handlePublic(api.chat.publicTerms, async (_, context) => ({ model: publicModel(context) ?? null })),
  handlePublicStream(api.chat.askInPublic, (asked, context) => askInPublic(context, asked)),
];
