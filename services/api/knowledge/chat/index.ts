import { userJoined } from "#api/identity/accounts/index.ts";
import type { Area } from "#platform/area.ts";
import { modelQueue, readingQueue } from "./answering.ts";
import { bringConversationsAlong } from "./conversations.ts";
import { handlers } from "./handlers.ts";
import { modelWorker, readingWorker } from "./workers.ts";

export const chatArea: Area = {
  handlers,
  queues: [readingQueue, modelQueue],
  listeners: [userJoined.on((joining, { db }) => bringConversationsAlong(db, joining))],
  async start(platform) {
    platform.jobs.work(readingQueue, readingWorker(platform));
    platform.jobs.work(modelQueue, modelWorker(platform));
  },
};
