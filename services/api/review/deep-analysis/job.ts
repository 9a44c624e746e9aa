import { createHash } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { sendMessage } from "#api/common/messages/index.ts";
import { callerOfUser } from "#api/identity/accounts/index.ts";
import { changingFindings, type Document, saveReading, subjectOf, visibleTo } from "#api/review/documents/index.ts";
import { openReader, type Reading } from "#api/review/model-prompts/index.ts";
import { isPending } from "#contract/common/findings.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { Platform } from "#platform/index.ts";
import type { JobWorker } from "#platform/jobs.ts";
import type { Model } from "#platform/model/index.ts";
import { modelReadings, readSegments } from "#schema/review/deep-analysis.ts";
import { documents } from "#schema/review/documents.ts";
import { type Attempt, activeReading, endReading, ofDocument, type ReadingRow, readingTopic } from "./readings.ts";

type Held = { document: Document; reading: ReadingRow };

const LOOK_EVERY_MS = 10_000;
/** It changes with what a stored segment holds or proves, so that one from an earlier release is read again. */
const SEGMENT_FORMAT = 2;

export function readingWorker(platform: Platform): JobWorker<Attempt> {
  const { model, settings } = platform;
  const stopping = new AbortController();
  return {
    lanes: settings.LLM_WORKERS,
    async run(job) {
      const held = await whileWanted(platform, job, async (wanted) => wanted);
      if (!held) return;
      // The user agreed to one host. After a restart with other settings, the text goes to no other.
      if (model?.host !== held.reading.host) return finish(platform, job, nothingRead(notice("reading.modelChanged")));
      const unwanted = new AbortController();
      const stop = (): void => unwanted.abort();
      stopping.signal.throwIfAborted();
      stopping.signal.addEventListener("abort", stop);
      const watching = untilUnwanted(platform, job, unwanted.signal).then(stop, stop);
      try {
        const reading = await read(platform, job, model, held, unwanted.signal);
        if (reading) await finish(platform, job, reading);
      } catch (error) {
        if (await isCurrent(platform, job)) throw error;
      } finally {
        stop();
        stopping.signal.removeEventListener("abort", stop);
        await watching;
      }
    },
    interrupt: () => stopping.abort(),
    giveUp: (job) => finish(platform, job, nothingRead(notice("reading.interrupted"))),
  };
}

/** Each segment is recorded as it is read, so that a restart or a second try sends only the rest. */
async function read(
  platform: Platform,
  job: Attempt,
  model: Model,
  { document, reading }: Held,
  cancelled: AbortSignal,
): Promise<Reading | undefined> {
  const { db } = platform;
  const { documentId } = job;
  const itsSegments = eq(readSegments.documentId, documentId);
  const subject = await subjectOf(db, document);
  const reader = openReader(model, subject);
  const basis = createHash("sha256")
    .update(JSON.stringify([SEGMENT_FORMAT, subject.blocks, subject.kind, model.name, model.segmentSize]))
    .digest("hex");
  const kept = await whileWanted(platform, job, async () => {
    if (basis !== reading.basis) await db.delete(readSegments).where(itsSegments);
    const begun = { state: "reading", basis, modelName: model.name, segments: reader.segmentCount } as const;
    await db.update(modelReadings).set(begun).where(ofDocument(documentId));
    return db.select().from(readSegments).where(itsSegments);
  });
  if (!kept) return undefined;
  return reader.read({
    done: new Map(kept.map(({ index, opinion }) => [index, opinion])),
    cancelled,
    async onRead(index, opinion) {
      await whileWanted(platform, job, () =>
        db.insert(readSegments).values({ documentId, index, opinion }).onConflictDoNothing(),
      );
    },
  });
}

function nothingRead(cause: Notice): Reading {
  return { findings: [], doubts: [], isWhole: false, discarded: 0, gaps: [notice("reading.nothingRead"), cause] };
}

async function finish(platform: Platform, job: Attempt, result: Reading): Promise<void> {
  await whileWanted(platform, job, async (held) => {
    const { document, reading } = held;
    const { title } = document;
    const { isWhole, discarded } = result;
    const refusal = await whyFrozen(platform, document);
    if (refusal) {
      await endReading(platform, reading, { state: "refused", cause: refusal });
      return tellAsker(platform, held, notice("message.readingIncomplete", { title }));
    }
    // Ended first, or the news of the changed review would start it again.
    await endReading(platform, reading, { state: isWhole ? "done" : "incomplete", discarded });
    const count = await saveReading(platform, document, result);
    const done = discarded
      ? notice("message.readingUnplaced", { title, count, unplaced: discarded })
      : notice("message.readingDone", { title, count });
    await tellAsker(platform, held, isWhole ? done : notice("message.readingIncomplete", { title }));
  });
}

/** The version may have been concluded while the model read. */
async function whyFrozen(platform: Platform, document: Document): Promise<Notice | undefined> {
  try {
    await changingFindings.publish(platform, document);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.notice;
    throw error;
  }
}

async function tellAsker(platform: Platform, { document: { id }, reading }: Held, what: Notice): Promise<void> {
  const { db } = platform;
  const asker = await callerOfUser(db, reading.askedById);
  if (asker && (await db.$count(documents, and(eq(documents.id, id), visibleTo(asker)))) > 0)
    await sendMessage(platform, [asker.userId], { what, link: documentLink(id), documentId: id });
}

/** Holds the document for `work`, unless this attempt is over or the engine is at work, which will queue a new one. */
function whileWanted<T>({ db }: Platform, job: Attempt, work: (held: Held) => Promise<T>): Promise<T | undefined> {
  return db.transaction(async () => {
    const [document] = await db.select().from(documents).where(eq(documents.id, job.documentId)).for("update");
    const reading = await activeReading(db, job.documentId);
    if (!document || isPending(document.status) || reading?.attempt !== job.attempt) return undefined;
    return work({ document, reading });
  });
}

async function isCurrent({ db }: Platform, { documentId, attempt }: Attempt): Promise<boolean> {
  return (await activeReading(db, documentId))?.attempt === attempt;
}

/** A cancel may be made in another process, so it is learned from the database. */
async function untilUnwanted(platform: Platform, job: Attempt, stop: AbortSignal): Promise<void> {
  for await (const _ of platform.signals.watch([readingTopic(job.documentId)], LOOK_EVERY_MS, stop))
    if (!(await isCurrent(platform, job))) return;
}
