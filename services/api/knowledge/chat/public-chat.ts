/** A visitor's one question. It lives only in this request: nothing of it is stored or logged. */
import type { z } from "zod";
import type { chatEndpoints, Turn, TurnEvent } from "#contract/knowledge/chat/endpoints.ts";
import { notice, wordNotice } from "#contract/notices.ts";
import { HEARTBEAT_MS } from "#contract/streams.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import type { Model } from "#platform/model/index.ts";
import { admitVisitor, takeModelAllowance } from "./allowances.ts";
import { answerByRules, keysOf, presentAnswer } from "./answer.ts";
import { splitMessage } from "./message.ts";
import { excerptOf, promptOf } from "./prompt.ts";
import { blocksOf, changeEvent, draftsOf, wholeEvent } from "./reply.ts";
import { readTyped } from "./reviewed-text.ts";
import { lookUp, shelfOf } from "./sources.ts";

type Asked = z.output<typeof chatEndpoints.askInPublic.input>;

export function publicModel({ model, settings }: Platform): Model | undefined {
  return settings.PORTAL_CHAT_MODEL ? model : undefined;
}

export async function* askInPublic(context: PublicContext, { message, seconds }: Asked): AsyncIterable<TurnEvent> {
  await admitVisitor(context);
  const kind = "review";
  const shelf = shelfOf(context.db, undefined);
  const { question, text } = splitMessage(message);
  const name = wordNotice(notice("chat.pastedName"), context.client.language);
  const reading = text ? readTyped(kind, name, text) : undefined;
  const stored = await answerByRules(shelf, { kind, question, reading, brought: reading && "paste", earlier: [] });
  const answer = presentAnswer(stored, await lookUp(shelf, keysOf(stored)));
  const byRules: Turn = {
    number: 1,
    question: message,
    text: null,
    withoutModel: false,
    state: "done",
    answer,
    model: null,
    reply: [],
    note: null,
  };

  const model = publicModel(context);
  if (!model || !(await takeModelAllowance(context)))
    return yield wholeEvent({ ...byRules, note: notice(model ? "chat.publicModelSpent" : "chat.noPublicModel") });

  const excerpt = reading && excerptOf(reading, stored, model.segmentSize);
  let turn: Turn = { ...byRules, state: "answering", model: { name: model.name, saw: excerpt?.saw ?? null } };
  yield wholeEvent(turn);

  const messages = promptOf({ kind, question, answer, excerpt, history: [] });
  const deadline = Date.now() + seconds * 1000;
  let sent = { text: "", at: Date.now() };
  for await (const draft of draftsOf(model, messages, context.cancelled)) {
    const isLast = draft.isOver || Date.now() > deadline;
    if (!isLast && draft.text === sent.text && Date.now() - sent.at < HEARTBEAT_MS) continue;
    const reply = blocksOf(draft.text, answer);
    if (isLast) {
      const note = draft.isOver ? (draft.failure ?? null) : notice("model.timeout");
      return yield wholeEvent({ ...turn, state: note ? "failed" : "done", reply, note });
    }
    yield changeEvent(turn.reply, reply);
    turn = { ...turn, reply };
    sent = { text: draft.text, at: Date.now() };
  }
}
