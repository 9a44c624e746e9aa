import { documentCorrected, reviewFinished } from "#api/review/documents/index.ts";
import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";
import { indexHeading, indexQueue, indexReviewed, indexWorker } from "./indexing.ts";
import { seedTeachingCases } from "./teaching/seed.ts";

export { listCases, listSavedCases } from "./case-lists.ts";
export { headingOf, passageOf } from "./indexing.ts";

export const libraryArea: Area = {
  handlers,
  queues: [indexQueue],
  listeners: [
    reviewFinished.on((document, platform) => indexReviewed(platform, document)),
    documentCorrected.on(({ id }, { db }) => indexHeading(db, id)),
  ],
  async start(platform) {
    await seedTeachingCases(platform.db);
    platform.jobs.work(indexQueue, indexWorker(platform));
  },
};
