/** What a user does in a conversation: send, stop, try again, and save. */
import { and, desc, eq, inArray, isNotNull } from "drizzle-orm";
import { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { claimFiles, copyFiles, storeFile } from "#api/common/files/index.ts";
import { answerOnce } from "#api/common/idempotency/index.ts";
import { createDocuments } from "#api/review/documents/index.ts";
import type { NewTurn } from "#contract/knowledge/chat/endpoints.ts";
import { type ChatKind, isRunning, LONGEST_CHAT_TITLE, LONGEST_QUESTION } from "#contract/knowledge/chat/values.ts";
import { notice, Refusal, wordNotice } from "#contract/notices.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { chatReadings, chatTurns, conversations } from "#schema/knowledge/chat.ts";
import { answerTurn, readingQueue } from "./answering.ts";
import { inTurn, ownConversation, ownedBy } from "./conversations.ts";
import { opening, splitMessage } from "./message.ts";
import { findTurn, type StoredTurn, stopTurn, type TurnName } from "./turns.ts";

/** So that one user cannot take every lane. */
const MOST_RUNNING = 4;
const LONGEST_EXCERPT = 240;

const turnName = z.object({ id: z.string(), number: z.number() });

export async function sendMessage(context: Context, kind: ChatKind, sent: NewTurn): Promise<TurnName> {
  const { db, caller } = context;
  const add = (): Promise<TurnName> => inTurn(context, () => addTurn(context, kind, sent));
  if (!sent.repeatKey) return add();
  const first = await answerOnce(db, caller.userId, `chat ${kind} ${sent.repeatKey}`, async () =>
    JSON.stringify(await add()),
  );
  return turnName.parse(JSON.parse(first));
}

async function addTurn(context: Context, kind: ChatKind, sent: NewTurn): Promise<TurnName> {
  const { db, caller, client } = context;
  const { message, withoutModel, asText } = sent;
  const known = sent.id ? await ownConversation(context, sent.id) : undefined;
  if (known && known.kind !== kind) throw new Refusal(notice("record.notFound"));
  const last = known && (await lastTurn(context, known.id));
  const withText = known && and(eq(chatTurns.conversationId, known.id), isNotNull(chatTurns.fileId));
  const followsText = withText !== undefined && (await db.$count(chatTurns, withText)) > 0;
  const { question, text } = sent.fileId
    ? { question: message, text: "" }
    : splitMessage(message, { followsText, asText });

  if (!message && !sent.fileId) throw Refusal.ofField("message", notice("chat.messageMissing"));
  if (question.length > LONGEST_QUESTION)
    throw Refusal.ofField("message", notice("form.tooLong", { most: LONGEST_QUESTION }));
  if (!sent.noStateSecrets && (!known || text || sent.fileId))
    throw Refusal.ofField("noStateSecrets", notice("upload.secretsUnconfirmed"));
  if (last && isRunning(last.state)) throw Refusal.ofField("message", notice("chat.busy"));
  await requireFreeLane(context);

  const pastedName = wordNotice(notice("chat.pastedName"), client.language);
  const fileId = text ? await storePasted(context, pastedName, text) : sent.fileId;
  const [file] = fileId ? await claimFiles(db, [fileId], caller.userId, "chat") : [];
  if (file) await audit(context, "change", notice("audit.chatTextAdded"));

  const firstLine = text.split("\n").find((line) => line.trim() && line.trim() !== question);
  const title = opening(firstLine ?? file?.name ?? question, LONGEST_CHAT_TITLE);
  const owned = { ownerId: caller.userId, institutionId: caller.institutionId };
  const { id } =
    known ??
    only(
      await db
        .insert(conversations)
        .values({ ...owned, kind, title })
        .returning(),
    );
  await db.update(conversations).set({ updatedAt: new Date() }).where(eq(conversations.id, id));

  const number = (last?.number ?? 0) + 1;
  const brought = text ? { fileName: pastedName, excerpt: opening(text, LONGEST_EXCERPT) } : { fileName: file?.name };
  const values = { ...brought, conversationId: id, number, question, fileId, withoutModel, state: "reading" } as const;
  await begin(context, only(await db.insert(chatTurns).values(values).returning()));
  return { id, number };
}

/** As a file, so that it is read in the sandbox like any other, and can become a document. */
async function storePasted(context: Context, name: string, text: string): Promise<string> {
  const content = [Buffer.from(`\uFEFF${text}`)];
  return (await storeFile(context, { name: `${name}.txt`, content, uploaderId: context.caller.userId })).id;
}

async function lastTurn({ db }: Context, id: string): Promise<StoredTurn> {
  return only(
    await db.select().from(chatTurns).where(eq(chatTurns.conversationId, id)).orderBy(desc(chatTurns.number)).limit(1),
  );
}

async function requireFreeLane({ db, caller }: Context): Promise<void> {
  const own = db.select({ id: conversations.id }).from(conversations).where(ownedBy(caller));
  const running = and(inArray(chatTurns.conversationId, own), inArray(chatTurns.state, ["reading", "answering"]));
  if ((await db.$count(chatTurns, running)) >= MOST_RUNNING)
    throw new Refusal(notice("chat.tooManyRunning", { most: MOST_RUNNING }));
}

async function begin(context: Context, turn: StoredTurn): Promise<void> {
  const { db, jobs } = context;
  const isUnread = turn.fileId !== null && (await db.$count(chatReadings, eq(chatReadings.turnId, turn.id))) === 0;
  if (isUnread) await jobs.enqueue(readingQueue, { turnId: turn.id, attempt: turn.attempt });
  else await answerTurn(context, turn);
}

function changeTurn<T>(context: Context, name: TurnName, change: (turn: StoredTurn) => Promise<T>): Promise<T> {
  return inTurn(context, async () => {
    await ownConversation(context, name.id);
    return change(await findTurn(context.db, name, { isToChange: true }));
  });
}

export function stop(context: Context, name: TurnName): Promise<void> {
  return changeTurn(context, name, (turn) => stopTurn(context, turn));
}

/** For a turn that failed or was stopped. Any other is left as it is, so a double click tries once. */
export function retry(context: Context, name: TurnName): Promise<void> {
  return changeTurn(context, name, async ({ id, state, attempt }) => {
    if (state !== "failed" && state !== "stopped") return;
    if ((await lastTurn(context, name.id)).id !== id) throw new Refusal(notice("chat.notLast"));
    await requireFreeLane(context);
    const afresh = { state: "reading", attempt: attempt + 1, model: null, reply: "", note: null } as const;
    await begin(context, only(await context.db.update(chatTurns).set(afresh).where(eq(chatTurns.id, id)).returning()));
  });
}

/** Makes a draft document of the turn's text, once. The engine reviews it there, and nothing of the model's goes along. */
export function saveAsReview(context: Context, name: TurnName): Promise<string> {
  const { db, caller } = context;
  return changeTurn(context, name, async ({ id, fileId, excerpt, answer, documentId: saved }) => {
    if (saved) return saved;
    if (!fileId || !answer) throw new Refusal(notice("chat.nothingToSave"));
    const fileIds = [...(await copyFiles(context, [fileId], caller.userId, null)).values()];
    const origin = excerpt === null ? "upload" : "paste";
    const documentId = only(await createDocuments(context, { fileIds, origin, stage: "draft", noStateSecrets: true }));
    await db.update(chatTurns).set({ documentId }).where(eq(chatTurns.id, id));
    return documentId;
  });
}
