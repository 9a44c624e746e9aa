/** A model's reply while it is written. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Answer, ReplyBlock, Turn, TurnEvent } from "#contract/knowledge/chat/endpoints.ts";
import type { Notice } from "#contract/notices.ts";
import { type Model, ModelFailure, type ModelMessage } from "#platform/model/index.ts";
import { parseReply } from "./markdown.ts";

/** All the text so far. The last state has `isOver`, and a `failure` unless the reply is whole. */
export type Draft = { text: string; isOver: boolean; failure?: Notice };

const EVERY_MS = 300;
/** A model that runs past this is repeating itself. */
const LONGEST_REPLY = 12_000;

/** Yields at a steady pace, also while the model is silent. Leaving the loop hangs up on the model. */
export async function* draftsOf(
  model: Model,
  messages: readonly ModelMessage[],
  cancelled: AbortSignal,
): AsyncIterable<Draft> {
  const left = new AbortController();
  let text = "";

  async function write(): Promise<Draft> {
    try {
      for await (const soFar of model.stream(messages, AbortSignal.any([cancelled, left.signal]))) {
        text = soFar;
        if (text.length > LONGEST_REPLY) throw new ModelFailure("cutOff");
      }
      return { text: storable(text), isOver: true };
    } catch (error) {
      if (error instanceof ModelFailure) return { text: storable(text), isOver: true, failure: error.notice };
      throw error;
    }
  }

  const written = write();
  try {
    for (;;) {
      const last = await Promise.race([written, sleep(EVERY_MS)]);
      yield last ?? { text: storable(text), isOver: false };
      if (last) return;
    }
  } finally {
    left.abort();
  }
}

/** PostgreSQL refuses a NUL, and half of a character. */
function storable(text: string): string {
  return text.slice(0, LONGEST_REPLY).replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, "");
}

export function blocksOf(reply: string, answer: Answer | null): ReplyBlock[] {
  return parseReply(reply, new Set(answer?.sources.map(({ number }) => number)));
}

export function wholeEvent(turn: Turn): TurnEvent {
  return { turn, kept: turn.reply.length, blocks: [] };
}

/** Only the blocks that changed travel, which matters on a slow line. */
export function changeEvent(before: readonly ReplyBlock[], after: readonly ReplyBlock[]): TurnEvent {
  const changed = after.findIndex((block, index) => JSON.stringify(block) !== JSON.stringify(before[index]));
  const kept = changed < 0 ? after.length : changed;
  return { kept, blocks: after.slice(kept) };
}
