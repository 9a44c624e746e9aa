import { z } from "zod";
import type { Notice } from "#contract/notices.ts";
import { batchesOf } from "#platform/database/lists.ts";
import type { Platform } from "#platform/index.ts";
import type { Queue } from "#platform/jobs.ts";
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

export type Addressed = Outgoing & { userId: string };

const AT_ONCE = 250;

export const deliveryQueue: Queue<{ rows: Addressed[] }> = {
  name: "deliver-messages",
  data: z.object({ rows: z.array(z.custom<Addressed>()) }),
};

export function inboxTopic(userId: string): string {
  return `inbox:${userId}`;
}

/** In a transaction, the messages exist, and browsers hear of them, only if that commits. */
export function sendMessage(platform: Platform, userIds: readonly string[], outgoing: Outgoing): Promise<void> {
  return deliver(
    platform,
    [...new Set(userIds)].map((userId) => ({ ...outgoing, userId })),
  );
}

/** For a whole province. Past a few hundred, jobs deliver them, so that the caller's transaction stays short. */
export async function sendMessages(platform: Platform, rows: readonly Omit<Addressed, "documentId">[]): Promise<void> {
  if (rows.length <= AT_ONCE) return deliver(platform, rows);
  // A job may run twice, and the key makes its messages arrive once.
  const once = crypto.randomUUID();
  const keyed = rows.map((row, index) => ({ ...row, once: row.once ?? `${once} ${index}` }));
  for (const batch of batchesOf(keyed, AT_ONCE)) await platform.jobs.enqueue(deliveryQueue, { rows: batch });
}

export async function deliver({ db, signals }: Platform, rows: readonly Addressed[]): Promise<void> {
  for (const batch of batchesOf(rows)) {
    const sent = await db.insert(messages).values(batch).onConflictDoNothing().returning({ userId: messages.userId });
    await signals.send(...sent.map(({ userId }) => inboxTopic(userId)));
  }
}
