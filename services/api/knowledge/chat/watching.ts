import type { Turn, TurnEvent } from "#contract/knowledge/chat/endpoints.ts";
import { isRunning } from "#contract/knowledge/chat/values.ts";
import { HEARTBEAT_MS } from "#contract/streams.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { ownConversation } from "./conversations.ts";
import { blocksOf, changeEvent, wholeEvent } from "./reply.ts";
import { shelfOf } from "./sources.ts";
import { findTurn, presentTurns, type TurnName, turnTopic } from "./turns.ts";

/** The turn as it stands, then each change until it ends, whichever process is answering it. */
export async function* watchTurn(context: Context, name: TurnName): AsyncIterable<TurnEvent & { id: string }> {
  const { db, signals, caller, cancelled } = context;
  const { id } = await ownConversation(context, name.id);
  let sent: Turn | undefined;
  for await (const _ of signals.watch([turnTopic(id)], HEARTBEAT_MS, cancelled)) {
    const stored = await findTurn(db, name);
    if (sent?.state === stored.state) {
      const reply = blocksOf(stored.reply, sent.answer);
      yield { id, ...changeEvent(sent.reply, reply) };
      sent = { ...sent, reply };
    } else {
      sent = only(await presentTurns(shelfOf(db, caller), [stored]));
      yield { id, ...wholeEvent(sent) };
    }
    if (!isRunning(stored.state)) return;
  }
}
