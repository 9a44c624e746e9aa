import { type Crawler, openCrawler } from "#api/common/crawler/index.ts";
import { workHandedOver } from "#api/identity/accounts/index.ts";
import { reviewFinished } from "#api/review/documents/index.ts";
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle, handleDownload } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import {
  collectNow,
  dropOldPreviews,
  editColumn,
  getPreview,
  handOverColumns,
  listColumns,
  registerColumn,
  removeColumn,
  tryColumn,
} from "./columns.ts";
import { downloadVersion, getNotice, listNotices } from "./notice-list.ts";
import { afterReview, takeBack } from "./reviewing.ts";
import { collectWorker } from "./rounds.ts";
import { collectQueue, startDueColumns } from "./schedule.ts";
import { todos } from "./todos.ts";

export { collectAtOnce } from "./rounds.ts";
export { IS_NO_CURRENT_MEASURE, ITS_NOTICE, unitOfCollected } from "./states.ts";

// Previews and jobs share a crawler, and so its pause between requests. One process may have several databases open.
const crawlers = new WeakMap<Platform["db"], Crawler>();

function crawlerOf({ db, settings }: Platform): Crawler {
  const crawler = crawlers.get(db) ?? openCrawler(settings);
  crawlers.set(db, crawler);
  return crawler;
}

export const collectingArea: Area = {
  handlers: [
    handle(api.collecting.columns, (query, { db, caller }) => listColumns(db, caller, query)),
    handle(api.collecting.tryColumn, async (input, context) => ({
      id: await tryColumn(context, crawlerOf(context), input),
    })),
    handle(api.collecting.preview, ({ id }, { db, caller }) => getPreview(db, caller, id)),
    handle(api.collecting.register, (input, context) => registerColumn(context, input)),
    handle(api.collecting.edit, (input, context) => editColumn(context, input)),
    handle(api.collecting.collectNow, ({ id }, context) => collectNow(context, id)),
    handle(api.collecting.remove, ({ id }, context) => removeColumn(context, id)),
    handle(api.collecting.notices, (query, { db, caller }) => listNotices(db, caller, query)),
    handle(api.collecting.notice, ({ id }, { db, caller }) => getNotice(db, caller, id)),
    handle(api.collecting.takeBack, ({ id }, context) => takeBack(context, id)),
    handleDownload(api.collecting.downloadVersion, ({ id }, context) => downloadVersion(context, id)),
  ],
  todos,
  queues: [collectQueue],
  listeners: [
    reviewFinished.on((document, platform) => afterReview(platform, document)),
    workHandedOver.on((handover, { db }) => handOverColumns(db, handover)),
  ],
  scheduledJobs: [
    { name: "start due columns", run: startDueColumns },
    { name: "drop old previews of columns", run: dropOldPreviews },
  ],
  start: async (platform) => platform.jobs.work(collectQueue, collectWorker(platform, crawlerOf(platform))),
};
