import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";
import { importQueue, importWorker } from "./importing.ts";

export { citeStandards } from "./citations.ts";
export { type ArticleQuery, findArticles } from "./lookup.ts";

export const statutesArea: Area = {
  handlers,
  queues: [importQueue],
  start: async (platform) => platform.jobs.work(importQueue, importWorker(platform)),
};
