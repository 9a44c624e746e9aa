import { and, eq, inArray, type SQL } from "drizzle-orm";
import { z } from "zod";
import { type Analyser, type Analysis, openAnalyser, type PageProgress } from "#api/common/engine-sandbox/index.ts";
import { getFile } from "#api/common/files/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { notice } from "#contract/notices.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { Platform } from "#platform/index.ts";
import type { JobWorker, Queue } from "#platform/jobs.ts";
import { documents } from "#schema/review/documents.ts";
import { saveAnalysis } from "./analysis-results.ts";
import { carryFacts } from "./carried-facts.ts";
import { IS_FLAGGED } from "./counted.ts";
import { reviewFinished } from "./events.ts";
import { localRulesFor } from "./local-rules.ts";
import { progressTopic } from "./progress.ts";
import { tenderOptionsFor } from "./tenders.ts";
import type { Document } from "./visibility.ts";

type Run = { documentId: string; run: number };

export const analysisQueue: Queue<Run> = {
  name: "analyse-document",
  data: z.object({ documentId: z.string(), run: z.number() }),
};

/** For documents that come by the hundred. It has lanes of its own, so a quick review never waits behind them. */
export const batchQueue: Queue<Run> = { ...analysisQueue, name: "analyse-in-batch" };

/** A quick review moves here when it turns out to be a scan of many pages, and leaves its lane to other files. */
export const scanQueue: Queue<Run> = { ...analysisQueue, name: "analyse-scan" };
const MOST_QUICK_SCANS = 2;

/** One fewer than a quick review has, which on a small machine leaves a core for the pages. */
export function batchLanes({ settings }: Platform): number {
  return Math.max(1, settings.ANALYSIS_WORKERS - 1);
}

export function startAnalysing(platform: Platform): void {
  const { jobs, settings, log } = platform;
  const analyser = openAnalyser(settings, log);
  const lanes = settings.ANALYSIS_WORKERS;
  jobs.work(analysisQueue, { ...worker(platform, analyser, analysisQueue), lanes });
  jobs.work(scanQueue, { ...worker(platform, analyser, scanQueue), lanes });
  jobs.work(batchQueue, { ...worker(platform, analyser, batchQueue), lanes: batchLanes(platform) });
}

function worker(platform: Platform, analyser: Analyser, queue: Queue<Run>): JobWorker<Run> {
  const { db, files, jobs, signals, log } = platform;

  // False once the document was removed, was sent for a newer analysis, or has this one's result already.
  const isWanted = ({ documentId, run }: Run): SQL | undefined =>
    and(eq(documents.id, documentId), eq(documents.run, run), inArray(documents.status, ["queued", "analysing"]));

  function finish(job: Run, analysis: Analysis): Promise<void> {
    return db.transaction(async () => {
      const [document] = await db.select().from(documents).where(isWanted(job)).for("update");
      if (!document) return;
      const finished = await saveAnalysis(db, document, analysis);
      if (queue !== batchQueue) await tellOwner(platform, finished);
      await reviewFinished.publish(platform, finished);
      await signals.send(progressTopic(document.id));
    });
  }

  return {
    async run(job) {
      const announce = (): Promise<void> => signals.send(progressTopic(job.documentId));
      const [document] = await db.update(documents).set({ status: "analysing" }).where(isWanted(job)).returning();
      if (!document) return;
      await announce();

      const { hash } = await getFile(db, document.fileId);
      const localRules = await localRulesFor(db, document.institutionId);
      const stop = new AbortController();
      let reportedAt = Date.now();

      function onProgress({ beginsRecognition, ...progress }: PageProgress): void {
        if (beginsRecognition && queue === analysisQueue && progress.pages > MOST_QUICK_SCANS) stop.abort(scanQueue);
        // A text PDF reports hundreds of pages a second, and each report is a write.
        if (Date.now() - reportedAt < 500) return;
        reportedAt = Date.now();
        db.update(documents)
          .set({ progress })
          .where(isWanted(job))
          .returning({ id: documents.id })
          .then((wanted) => (wanted.length > 0 ? announce() : stop.abort()))
          .catch((error) => log.error("recording progress failed", error));
      }

      const task = { path: files.pathOf(hash), kind: document.chosenKind ?? undefined, localRules };
      const analyse = async (): Promise<Analysis> =>
        analyser.analyse({ ...task, ...(await tenderOptionsFor(db, document)) }, onProgress, stop.signal);
      try {
        const first = await analyse();
        await finish(job, (await carryFacts(db, document, first)) ? await analyse() : first);
      } catch (error) {
        if (!stop.signal.aborted || error !== stop.signal.reason) throw error;
        if (error === scanQueue) await jobs.enqueue(scanQueue, job, document.ownerId);
      }
    },
    interrupt: analyser.close,
    giveUp: (job) => finish(job, { status: "failed", cause: notice("document.interrupted") }),
  };
}

async function tellOwner(platform: Platform, { id, ownerId, title, status, risk }: Document): Promise<void> {
  const isFlagged = (await platform.db.$count(documents, and(eq(documents.id, id), IS_FLAGGED))) > 0;
  const verdict = isFlagged ? "flagged" : risk === "none" ? "reviewed" : "questions";
  const outcome = status === "failed" || status === "partial" ? status : verdict;
  return sendMessage(platform, [ownerId], {
    what: notice(`message.${outcome}`, { title }),
    link: documentLink(id),
    documentId: id,
  });
}
