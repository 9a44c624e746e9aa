import { and, desc, eq, inArray, isNotNull, isNull, sql } from "drizzle-orm";
import type { Message } from "#contract/common/messages/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { messages } from "#schema/common/messages.ts";
import { inboxTopic } from "./send.ts";

export function countUnread(db: Database, userId: string): Promise<number> {
  return db.$count(messages, and(eq(messages.userId, userId), isNull(messages.readAt)));
}

export async function listMessages(
  { db, caller }: Context,
  query: Paging & { show?: "unread" | "read" },
): Promise<Page<Message>> {
  const shown = query.show && (query.show === "unread" ? isNull : isNotNull)(messages.readAt);
  const matching = and(eq(messages.userId, caller.userId), shown);
  const rows = await db
    .select()
    .from(messages)
    .where(matching)
    .orderBy(desc(messages.createdAt), messages.id)
    .limit(query.pageSize)
    .offset(rowsToSkip(query));
  return {
    records: rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString(), isRead: row.readAt !== null })),
    total: await db.$count(messages, matching),
  };
}

/** Gives the links of the caller's messages among them. */
export async function markRead({ db, signals, caller }: Context, ids: string[] | "all"): Promise<string[]> {
  const marked = await db
    .update(messages)
    .set({ readAt: sql`coalesce(${messages.readAt}, now())` })
    .where(and(eq(messages.userId, caller.userId), ids === "all" ? isNull(messages.readAt) : inArray(messages.id, ids)))
    .returning({ link: messages.link });
  await signals.send(inboxTopic(caller.userId));
  return marked.map(({ link }) => link);
}
