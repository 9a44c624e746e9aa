/** A turn runs as jobs, so it outlasts a dropped line, a page without scripts and a restart. */
import { and, eq, type SQL } from "drizzle-orm";
import { type Analyser, openAnalyser } from "#api/common/engine-sandbox/index.ts";
import { getFile } from "#api/common/files/index.ts";
import { LONGEST_CHAT_TITLE, type TurnState } from "#contract/knowledge/chat/values.ts";
import { notice } from "#contract/notices.ts";
import { only } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import type { JobWorker } from "#platform/jobs.ts";
import { chatReadings, chatTurns, conversations } from "#schema/knowledge/chat.ts";
import { keysOf, presentAnswer } from "./answer.ts";
import { type Attempt, answerTurn, settingOf } from "./answering.ts";
import { opening } from "./message.ts";
import { excerptOf, promptOf } from "./prompt.ts";
import { draftsOf } from "./reply.ts";
import { readingOf } from "./reviewed-text.ts";
import { lookUp } from "./sources.ts";
import { endTurn, type StoredTurn, turnTopic } from "./turns.ts";

/** How many replies one process has the model write at a time. */
const MODEL_LANES = 8;
const EXCHANGES_REMEMBERED = 3;

/** False once the turn was stopped, removed, tried again or taken past this state. */
function isWanted({ turnId, attempt }: Attempt, state: TurnState): SQL | undefined {
  return and(eq(chatTurns.id, turnId), eq(chatTurns.attempt, attempt), eq(chatTurns.state, state));
}

function ifWanted(
  { db }: Platform,
  wanted: SQL | undefined,
  change: (turn: StoredTurn) => Promise<void>,
): Promise<void> {
  return db.transaction(async () => {
    const [turn] = await db.select().from(chatTurns).where(wanted).for("update");
    if (turn) await change(turn);
  });
}

function giveUpIn(platform: Platform, state: TurnState): (job: Attempt) => Promise<void> {
  const ending = { state: "failed", note: notice("call.failed") } as const;
  return (job) => ifWanted(platform, isWanted(job, state), (turn) => endTurn(platform, turn, ending));
}

export function readingWorker(platform: Platform): JobWorker<Attempt> {
  const { db, files, settings, log } = platform;
  // Opened on first use, since it keeps a process warm.
  let analyser: Analyser | undefined;
  return {
    lanes: settings.ANALYSIS_WORKERS,
    async run(job) {
      const wanted = isWanted(job, "reading");
      const [waiting] = await db.select().from(chatTurns).where(wanted);
      if (!waiting?.fileId) return;
      const { hash, name } = await getFile(db, waiting.fileId);
      analyser ??= openAnalyser(settings, log);
      const analysis = await analyser.analyse({ path: files.pathOf(hash), withSurvey: true });
      await ifWanted(platform, wanted, async (turn) => {
        if (analysis.status === "failed") return endTurn(platform, turn, { state: "failed", note: analysis.cause });
        const { survey, description } = analysis;
        if (!survey) throw new Error("The analysis came without the survey that was asked for");
        const { kind } = only(await db.select().from(conversations).where(eq(conversations.id, turn.conversationId)));
        const title = opening(description.title ?? turn.fileName ?? name, LONGEST_CHAT_TITLE);
        const reading = readingOf(kind, { ...analysis, ...survey, name: title });
        await db.insert(chatReadings).values({ turnId: turn.id, reading });
        await answerTurn(platform, turn);
      });
    },
    interrupt: () => analyser?.close(),
    giveUp: giveUpIn(platform, "reading"),
  };
}

export function modelWorker(platform: Platform): JobWorker<Attempt> {
  const { db, signals, model } = platform;
  const stopping = new AbortController();
  return {
    lanes: model ? MODEL_LANES : 1,
    async run(job) {
      const wanted = isWanted(job, "answering");
      const [turn] = await db.select().from(chatTurns).where(wanted);
      if (!turn?.answer) return;
      if (!model)
        return ifWanted(platform, wanted, (held) =>
          endTurn(platform, held, { state: "failed", note: notice("model.notSet") }),
        );

      const { kind, shelf, reading, earlier } = await settingOf(db, turn);
      const messages = promptOf({
        kind,
        question: turn.question,
        answer: presentAnswer(turn.answer, await lookUp(shelf, keysOf(turn.answer))),
        excerpt: reading && excerptOf(reading, turn.answer, model.segmentSize),
        history: earlier.filter(({ state, reply }) => state === "done" && reply).slice(-EXCHANGES_REMEMBERED),
      });
      let stored = turn.reply;
      for await (const { text, isOver, failure } of draftsOf(model, messages, stopping.signal)) {
        if (isOver) {
          const ending = { state: failure ? "failed" : "done", note: failure ?? null, reply: text } as const;
          return ifWanted(platform, wanted, (held) => endTurn(platform, held, ending));
        }
        if ((await db.$count(chatTurns, wanted)) === 0) return;
        if (text === stored) continue;
        stored = text;
        await db.update(chatTurns).set({ reply: text }).where(wanted);
        await signals.send(turnTopic(turn.conversationId));
      }
    },
    interrupt: () => stopping.abort(),
    giveUp: giveUpIn(platform, "answering"),
  };
}
