import { workHandedOver } from "#api/accounts/index.ts";
import type { Area } from "#platform/area.ts";
import { analysisQueue, analysisWorker } from "./analysis-job.ts";
import { handlers } from "./handlers.ts";
import { handOverDocuments } from "./lifecycle.ts";

export { documentCorrected, reviewFinished } from "./events.ts";
export { compareFindings } from "./comparison.ts";
export { listFindings } from "./findings.ts";
export { grantDocument, revokeGrants } from "./grants.ts";
export { analyseAgain, createDocuments } from "./lifecycle.ts";
export { loadParts } from "./parts.ts";
export { listDocuments } from "./summaries.ts";
export {
  type Document,
  decidableBy,
  documentToDecide,
  documentToEdit,
  documentToSee,
  editableBy,
  visibleTo,
} from "./visibility.ts";

export const documentsArea: Area = {
  handlers,
  queues: [analysisQueue],
  listeners: [workHandedOver.on((handover, { db }) => handOverDocuments(db, handover))],
  start: async (platform) => platform.jobs.work(analysisQueue, analysisWorker(platform)),
};
