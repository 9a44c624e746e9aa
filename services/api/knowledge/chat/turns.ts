/** A stored turn: how it is found, shown and ended. */
import { and, eq } from "drizzle-orm";
import { giveUnitBack, spendUnit } from "#api/identity/quota/index.ts";
import type { Turn } from "#contract/knowledge/chat/endpoints.ts";
import { isRunning } from "#contract/knowledge/chat/values.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { chatTurns } from "#schema/knowledge/chat.ts";
import { keysOf, presentAnswer } from "./answer.ts";
import { blocksOf } from "./reply.ts";
import { lookUp, type Shelf } from "./sources.ts";

export type StoredTurn = typeof chatTurns.$inferSelect;

/** A turn, as a caller names it: by its conversation and its number. */
export type TurnName = { id: string; number: number };

type Ending = { state: "done" | "stopped" | "failed"; note: Notice | null; reply?: string };

export function turnTopic(conversationId: string): string {
  return `chat:${conversationId}`;
}

/** With `isToChange`, inside a transaction, it is held until that ends. */
export async function findTurn(
  db: Database,
  { id, number }: TurnName,
  { isToChange = false } = {},
): Promise<StoredTurn> {
  const query = db
    .select()
    .from(chatTurns)
    .where(and(eq(chatTurns.conversationId, id), eq(chatTurns.number, number)));
  const [turn] = await (isToChange ? query.for("update") : query);
  if (!turn) throw new Refusal(notice("record.notFound"));
  return turn;
}

export async function presentTurns(shelf: Shelf, turns: readonly StoredTurn[]): Promise<Turn[]> {
  const entries = await lookUp(
    shelf,
    turns.flatMap(({ answer }) => (answer ? keysOf(answer) : [])),
  );
  return turns.map((turn) => {
    const { fileName, excerpt, documentId } = turn;
    const answer = turn.answer && presentAnswer(turn.answer, entries);
    const text = fileName === null ? null : { name: fileName, excerpt, documentId };
    return { ...turn, text, answer, reply: blocksOf(turn.reply, answer) };
  });
}

/** Call it in a transaction that holds the turn. The unit is spent on a whole reply, or on one that its user cut short. */
export async function endTurn({ db, signals }: Platform, turn: StoredTurn, ending: Ending): Promise<void> {
  const isSpent = ending.state === "done" || (ending.state === "stopped" && turn.reply !== "");
  if (turn.holdId) await (isSpent ? spendUnit : giveUnitBack)(db, turn.holdId);
  await db
    .update(chatTurns)
    .set({ ...ending, holdId: null })
    .where(eq(chatTurns.id, turn.id));
  await signals.send(turnTopic(turn.conversationId));
}

/** A turn that has ended is left as it is. The job of one that has not finds out when it next writes. */
export async function stopTurn(platform: Platform, turn: StoredTurn): Promise<void> {
  if (!isRunning(turn.state)) return;
  await endTurn(platform, turn, {
    state: "stopped",
    note: notice(turn.reply ? "chat.stoppedSpent" : "chat.stoppedFree"),
  });
}
