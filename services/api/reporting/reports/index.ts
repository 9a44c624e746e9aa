import { workHandedOver } from "#api/identity/accounts/index.ts";
import { reviewFinished } from "#api/review/documents/index.ts";
import type { Area } from "#platform/area.ts";
import { handOverReports } from "./editing.ts";
import { handlers } from "./handlers.ts";
import { announceFlag, sendPeriodicReports } from "./pushes.ts";

export { SAMPLE_DATA_NOTE } from "./compose.ts";
export { partsOf } from "./exports.ts";

export const reportsArea: Area = {
  handlers,
  listeners: [
    workHandedOver.on((handover, { db }) => handOverReports(db, handover)),
    reviewFinished.on((document, platform) => announceFlag(platform, document)),
  ],
  scheduledJobs: [{ name: "send periodic reports", run: sendPeriodicReports }],
};
