import { documentRevised, documentToSee } from "#api/review/documents/index.ts";
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle } from "#platform/http/binding.ts";
import { copyParticulars, getParticulars, saveParticulars } from "./records.ts";
import { exceptionReminders } from "./reminders.ts";

export {
  type Concluded,
  concludingAlone,
  conclusionKept,
  keepConclusion,
  listConclusions,
  type Position,
  positionOf,
  reachConclusion,
  withdrawConclusion,
} from "./conclusions.ts";
export { DOCUMENT_TYPE, presetType } from "./records.ts";
export { fingerprintOf, objectionOnFindings, reviewOf } from "./review.ts";

export const particularsArea: Area = {
  handlers: [
    handle(api.particulars.get, async ({ documentId }, { db, caller }) => {
      await documentToSee(db, caller, documentId);
      return getParticulars(db, documentId);
    }),
    handle(api.particulars.save, (edit, context) => saveParticulars(context, edit)),
  ],
  listeners: [documentRevised.on(({ originalId, revisedId }, { db }) => copyParticulars(db, originalId, revisedId))],
  scheduledJobs: [exceptionReminders],
};
