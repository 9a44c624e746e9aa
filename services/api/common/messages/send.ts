import type { Notice } from "#contract/notices.ts";
import type { Platform } from "#platform/index.ts";
import { messages } from "#schema/common/messages.ts";

export type Outgoing = {
  what: Notice;
  /** The portal's address of its subject. */
  link: string;
  /** Give it if `what` names a document, so that the message is erased with it. Send those only to who may see it. */
  documentId?: string;
  /** A user gets one message with this key, however often it is sent. For reminders and other repeated work. */
  once?: string;
};

export function inboxTopic(userId: string): string {
  return `inbox:${userId}`;
}

/** In a transaction, the messages exist, and browsers hear of them, only if that commits. */
export async function sendMessage(
  { db, signals }: Platform,
  userIds: readonly string[],
  outgoing: Outgoing,
): Promise<void> {
  if (userIds.length === 0) return;
  const rows = [...new Set(userIds)].map((userId) => ({ ...outgoing, userId }));
  const sent = await db.insert(messages).values(rows).onConflictDoNothing().returning({ userId: messages.userId });
  for (const { userId } of sent) await signals.send(inboxTopic(userId));
}
