import type { Answer, Turn, TurnEvent } from "#contract/knowledge/chat/endpoints.ts";

export type AnswerView = Omit<Answer, "remarks" | "gaps"> & {
  remarks: string[];
  gaps: string[];
  hasMore: boolean;
  isInLibrary: boolean;
};

/** A turn with its notices worded, so that the browser need not load them. */
export type TurnView = Omit<Turn, "answer" | "model" | "note"> & {
  answer: AnswerView | null;
  model: { name: string; saw: string | null } | null;
  note: string | null;
};

export type EventView = Omit<TurnEvent, "turn"> & { turn?: TurnView };

export function withEvent(
  before: TurnView | undefined,
  { turn = before, kept, blocks }: EventView,
): TurnView | undefined {
  return turn && { ...turn, reply: [...turn.reply.slice(0, kept), ...blocks] };
}

export function turnAnchor(number: number): string {
  return `turn-${number}`;
}

export function sourceAnchor(turn: number, source: number): string {
  return `source-${turn}-${source}`;
}
