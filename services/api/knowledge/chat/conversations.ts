/** Conversations, as their owner keeps them. */
import { and, desc, eq, lte, type SQL } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { releaseFile, sweepFiles } from "#api/common/files/index.ts";
import type { Joining } from "#api/identity/accounts/index.ts";
import type { Caller } from "#contract/common/people.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import type { ConversationSummary, chatEndpoints } from "#contract/knowledge/chat/endpoints.ts";
import { CHAT_PATHS, type ChatKind, TURNS_ON_A_PAGE } from "#contract/knowledge/chat/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { type Page, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { chatTurns, conversations } from "#schema/knowledge/chat.ts";
import { shelfOf } from "./sources.ts";
import { presentTurns, stopTurn } from "./turns.ts";

export type Conversation = typeof conversations.$inferSelect;

type Input<Name extends keyof typeof chatEndpoints> = z.output<(typeof chatEndpoints)[Name]["input"]>;

export function ownedBy({ userId, institutionId }: Caller): SQL | undefined {
  return and(eq(conversations.ownerId, userId), eq(conversations.institutionId, institutionId));
}

function requireMenu({ menu }: Caller, kind: ChatKind): void {
  if (!menu.includes(CHAT_PATHS[kind])) throw new Refusal(notice("access.denied"));
}

/** Someone else's conversation is answered like one that does not exist. */
export async function ownConversation({ db, caller }: Context, id: string): Promise<Conversation> {
  const [found] = await db
    .select()
    .from(conversations)
    .where(and(eq(conversations.id, id), ownedBy(caller)));
  if (!found) throw new Refusal(notice("record.notFound"));
  requireMenu(caller, found.kind);
  return found;
}

/** A user's changes to their conversations happen one at a time, in whatever process. */
export function inTurn<T>({ db, caller }: Context, change: () => Promise<T>): Promise<T> {
  return db.transaction(async () => {
    await db.lock(`conversations ${caller.userId}`);
    return change();
  });
}

export async function listConversations(
  { db, caller }: Context,
  query: Input<"list">,
): Promise<Page<ConversationSummary>> {
  requireMenu(caller, query.kind);
  const matching = and(ownedBy(caller), eq(conversations.kind, query.kind));
  const rows = await db
    .select()
    .from(conversations)
    .where(matching)
    .orderBy(desc(conversations.updatedAt), conversations.id)
    .limit(query.pageSize)
    .offset(rowsToSkip(query));
  return { records: rows.map(summaryOf), total: await db.$count(conversations, matching) };
}

export async function getConversation(
  context: Context,
  { id, until }: Input<"get">,
): Promise<OutputOf<typeof chatEndpoints.get>> {
  const { db, caller } = context;
  const conversation = await ownConversation(context, id);
  const ofConversation = eq(chatTurns.conversationId, id);
  const rows = await db
    .select()
    .from(chatTurns)
    .where(and(ofConversation, until ? lte(chatTurns.number, until) : undefined))
    .orderBy(desc(chatTurns.number))
    .limit(TURNS_ON_A_PAGE);
  return {
    ...summaryOf(conversation),
    turns: await presentTurns(shelfOf(db, caller), rows.reverse()),
    turnCount: await db.$count(chatTurns, ofConversation),
  };
}

function summaryOf(conversation: Conversation): ConversationSummary {
  return { ...conversation, updatedAt: conversation.updatedAt.toISOString() };
}

export async function renameConversation(context: Context, { id, title }: Input<"rename">): Promise<void> {
  await ownConversation(context, id);
  await context.db.update(conversations).set({ title }).where(eq(conversations.id, id));
}

/** Erases its texts too. A review that was saved from it has a copy of its own. */
export async function removeConversation(context: Context, id: string): Promise<void> {
  const { db } = context;
  await inTurn(context, async () => {
    await ownConversation(context, id);
    const turns = await db.select().from(chatTurns).where(eq(chatTurns.conversationId, id)).for("update");
    for (const turn of turns) await stopTurn(context, turn);
    await db.delete(conversations).where(eq(conversations.id, id));
    for (const { fileId } of turns) if (fileId) await releaseFile(db, fileId);
    await audit(context, "change", notice("audit.chatRemoved"));
  });
  await sweepFiles(context);
}

export async function bringConversationsAlong(db: Database, joining: Joining): Promise<void> {
  await db
    .update(conversations)
    .set({ institutionId: joining.toInstitutionId })
    .where(and(eq(conversations.ownerId, joining.userId), eq(conversations.institutionId, joining.fromInstitutionId)));
}
