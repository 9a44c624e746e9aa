import { workHandedOver } from "#api/identity/accounts/index.ts";
import { removingTask } from "#api/oversight/tasks/index.ts";
import { documentCorrected, removingDocument, reviewFinished } from "#api/review/documents/index.ts";
import type { Area } from "#platform/area.ts";
import { closeForeignDraft, sealComplaintFiles } from "./document-access.ts";
import { keepOrderedDocument, keepOrderedTask } from "./evidence.ts";
import { handlers } from "./handlers.ts";
import { handOverOrders } from "./handover.ts";
import { sendReminders } from "./reminders.ts";
import { announceRevision } from "./revisions.ts";
import { todos } from "./todos.ts";

export { type Acceptance, acceptingComplaint, orderChanged } from "./events.ts";
export { isOverdue } from "./queries.ts";
export { sendReminders } from "./reminders.ts";
export { hasAnySide, sidesOf, staffOf } from "./sides.ts";
export { checkNotPassed } from "./step.ts";

export const workOrdersArea: Area = {
  handlers,
  todos,
  listeners: [
    workHandedOver.on((handover, platform) => handOverOrders(platform, handover)),
    documentCorrected.on(({ id }, { db }) => closeForeignDraft(db, id)),
    removingDocument.on(({ id }, { db }) => keepOrderedDocument(db, id)),
    removingTask.on(({ documentIds }, { db }) => keepOrderedTask(db, documentIds)),
    reviewFinished.on(({ id, institutionId }, { db }) => sealComplaintFiles(db, institutionId, id)),
    reviewFinished.on((document, platform) => announceRevision(platform, document)),
  ],
  scheduledJobs: [{ name: "remind of work orders", run: sendReminders }],
};
