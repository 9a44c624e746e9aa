/** A document read a second time, by the model. */

import { receiveFile } from "#api/common/files/index.ts";
import { removingDocument, reviewFinished } from "#api/review/documents/index.ts";
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle, handleUpload } from "#platform/http/binding.ts";
import { readingWorker } from "./job.ts";
import { checkQueue, checkWorker, modelStatus } from "./model-check.ts";
import { cancelReading, followEngine, readingQueue } from "./readings.ts";
import { ask, cancel, createAndAsk, describe, requireModel, setAside } from "./requests.ts";

const { deepAnalysis: calls } = api;

export const deepAnalysisArea: Area = {
  handlers: [
    handleUpload(calls.upload, async (file, content, context) => {
      requireModel(context);
      return receiveFile(file, content, context);
    }),
    handle(calls.saveAsDocuments, async (input, context) => ({ documentIds: await createAndAsk(context, input) })),
    handle(calls.ask, ({ id }, context) => ask(context, id)),
    handle(calls.cancel, ({ id }, context) => cancel(context, id)),
    handle(calls.setAside, ({ id }, context) => setAside(context, id)),
    handle(calls.state, ({ id }, context) => describe(context, id)),
    handle(calls.modelStatus, (_, context) => modelStatus(context)),
  ],
  queues: [readingQueue, checkQueue],
  listeners: [
    reviewFinished.on((document, platform) => followEngine(platform, document)),
    removingDocument.on(({ id }, platform) => cancelReading(platform, id)),
  ],
  async start(platform) {
    platform.jobs.work(readingQueue, readingWorker(platform));
    platform.jobs.work(checkQueue, checkWorker(platform));
  },
};
