import { userJoined, workHandedOver } from "#api/identity/accounts/index.ts";
import type { Area } from "#platform/area.ts";
import { analysisQueue, batchQueue, scanQueue, startAnalysing } from "./analysis-job.ts";
import { handlers } from "./handlers.ts";
import { bringDocumentsAlong, handOverDocuments } from "./lifecycle.ts";

export { batchLanes } from "./analysis-job.ts";
export { hasResult } from "./analysis-results.ts";
export { addToBatch, dropFromBatch, retryInBatch, settleDetails } from "./batches.ts";
export { compareFindings } from "./comparison.ts";
export { CAN_BE_EXEMPT, COUNTED_RISK, IS_COUNTED, IS_FLAGGED, RAISED_BY } from "./counted.ts";
export { decide } from "./decisions.ts";
export { drafterOf } from "./drafter.ts";
export {
  changingFindings,
  changingKind,
  documentCorrected,
  documentRevised,
  documentsChanged,
  removingDocument,
  reviewFinished,
} from "./events.ts";
export { listFindings } from "./findings.ts";
export { refuseIfFrozen } from "./freezing.ts";
export { grantDocument, replaceGrants, revokeGrants } from "./grants.ts";
export { wasDecidedByReviewers } from "./history.ts";
export { analyseAgain, createDocuments, removeDocument } from "./lifecycle.ts";
export { localRulesFor } from "./local-rules.ts";
export { clearModelGaps, saveReading, subjectOf } from "./model-results.ts";
export { findPart, loadParts } from "./parts.ts";
export { digestOf, type KeyedProblem, type Member, problemsOf } from "./problems.ts";
export { wordingOf } from "./quotes.ts";
export { resembles } from "./resemblance.ts";
export { nextRevision, reviseDocument } from "./revisions.ts";
export { tenderOf, tenderOptionsFor } from "./tenders.ts";
export {
  type Document,
  decidableBy,
  documentToDecide,
  documentToEdit,
  documentToHold,
  documentToSee,
  editableBy,
  visibleTo,
} from "./visibility.ts";

export const documentsArea: Area = {
  handlers,
  queues: [analysisQueue, batchQueue, scanQueue],
  listeners: [
    workHandedOver.on((handover, { db }) => handOverDocuments(db, handover)),
    userJoined.on((joining, platform) => bringDocumentsAlong(platform, joining)),
  ],
  start: async (platform) => startAnalysing(platform),
};
