/** From a turn whose text has been read to the rules' answer, and on to the model's queue. */
import { and, desc, eq, gte, isNotNull, lt, lte } from "drizzle-orm";
import { z } from "zod";
import { callerOfUser } from "#api/identity/accounts/index.ts";
import { takeUnitForJob } from "#api/identity/quota/index.ts";
import type { ChatKind } from "#contract/knowledge/chat/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import type { Queue } from "#platform/jobs.ts";
import { chatReadings, chatTurns, conversations, type Reading } from "#schema/knowledge/chat.ts";
import { answerByRules } from "./answer.ts";
import { excerptOf } from "./prompt.ts";
import { type Shelf, shelfOf } from "./sources.ts";
import { endTurn, type StoredTurn, turnTopic } from "./turns.ts";

export type Attempt = { turnId: string; attempt: number };

const attempt = z.object({ turnId: z.string(), attempt: z.number() });

/** Two queues, since a file keeps a core busy and a model only a connection. */
export const readingQueue: Queue<Attempt> = { name: "read-for-chat", data: attempt };
export const modelQueue: Queue<Attempt> = { name: "answer-in-chat", data: attempt };

/** What a turn is answered from. */
export type Setting = {
  kind: ChatKind;
  ownerId: string;
  shelf: Shelf;
  reading: Reading | undefined;
  /** The turns before this one, from the one that brought the latest text. */
  earlier: Pick<StoredTurn, "question" | "answer" | "state" | "reply">[];
};

export async function settingOf(db: Database, { conversationId, number }: StoredTurn): Promise<Setting> {
  const { kind, ownerId } = only(await db.select().from(conversations).where(eq(conversations.id, conversationId)));
  const ofConversation = eq(chatTurns.conversationId, conversationId);
  // If the latest file could not be read there is no text: an older one must not be answered for in its place.
  const [latest] = await db
    .select({ number: chatTurns.number, reading: chatReadings.reading })
    .from(chatTurns)
    .leftJoin(chatReadings, eq(chatReadings.turnId, chatTurns.id))
    .where(and(ofConversation, isNotNull(chatTurns.fileId), lte(chatTurns.number, number)))
    .orderBy(desc(chatTurns.number))
    .limit(1);
  const earlier = await db
    .select({ question: chatTurns.question, answer: chatTurns.answer, state: chatTurns.state, reply: chatTurns.reply })
    .from(chatTurns)
    .where(and(ofConversation, gte(chatTurns.number, latest?.number ?? 1), lt(chatTurns.number, number)))
    .orderBy(chatTurns.number);
  const shelf = shelfOf(db, await callerOfUser(db, ownerId));
  return { kind, ownerId, shelf, reading: latest?.reading ?? undefined, earlier };
}

/** Call it in a transaction that holds the turn. */
export async function answerTurn(platform: Platform, turn: StoredTurn): Promise<void> {
  const { db, jobs, signals, model } = platform;
  const { kind, ownerId, shelf, reading, earlier } = await settingOf(db, turn);
  const answer = await answerByRules(shelf, {
    kind,
    question: turn.question,
    reading,
    brought: turn.fileId === null ? undefined : turn.excerpt === null ? "file" : "paste",
    earlier: earlier.map((each) => each.answer?.points ?? []),
  });
  const ofTurn = eq(chatTurns.id, turn.id);
  await db.update(chatTurns).set({ answer }).where(ofTurn);

  if (!model || turn.withoutModel)
    return endTurn(platform, turn, { state: "done", note: notice(model ? "chat.modelDeclined" : "chat.noModel") });
  try {
    const holdId = await takeUnitForJob(db, ownerId);
    const saw = reading ? excerptOf(reading, answer, model.segmentSize).saw : null;
    await db
      .update(chatTurns)
      .set({ state: "answering", holdId, model: { name: model.name, saw } })
      .where(ofTurn);
  } catch (error) {
    if (error instanceof Refusal) return endTurn(platform, turn, { state: "done", note: error.notice });
    throw error;
  }
  await jobs.enqueue(modelQueue, { turnId: turn.id, attempt: turn.attempt });
  await signals.send(turnTopic(turn.conversationId));
}
