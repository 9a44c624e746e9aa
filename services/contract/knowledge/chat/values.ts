/** The workbench for fair competition, and the one for organ efficiency. */
export const CHAT_KINDS = ["review", "efficiency"] as const;
export type ChatKind = (typeof CHAT_KINDS)[number];

export const CHAT_PATHS = { review: "/chat", efficiency: "/aiChat" } as const satisfies Record<ChatKind, string>;

/** While a turn is `answering`, the rules' part of its answer is ready and the model is writing. */
export const TURN_STATES = ["reading", "answering", "done", "stopped", "failed"] as const;
export type TurnState = (typeof TURN_STATES)[number];

export function isRunning(state: TurnState): boolean {
  return state === "reading" || state === "answering";
}

export const LONGEST_QUESTION = 2000;
/** Anything longer comes as a file. */
export const LONGEST_MESSAGE = 500_000;
export const LONGEST_PUBLIC_MESSAGE = 2000;
export const LONGEST_CHAT_TITLE = 60;
export const TURNS_ON_A_PAGE = 5;

export function conversationLink(kind: ChatKind, id: string): string {
  return `${CHAT_PATHS[kind]}?id=${id}`;
}
