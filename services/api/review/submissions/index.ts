import { workHandedOver } from "#api/identity/accounts/index.ts";
import { changingFindings, changingKind, documentToSee, removingDocument } from "#api/review/documents/index.ts";
import { conclusionWithdrawn, letterIssued } from "#api/review/letters/index.ts";
import { fingerprintOf, positionOf } from "#api/review/particulars/index.ts";
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle, handleDownload } from "#platform/http/binding.ts";
import { downloadAttachment, releaseAttachments } from "./attachments.ts";
import { conclude, concludeByLetter, sendBack, withdraw } from "./endings.ts";
import { keepConcludedFindings, keepSubmittedDocument, keepSubmittedKind } from "./guards.ts";
import { arrange, findComplete, handOverCases, stop } from "./handling.ts";
import { getCase } from "./history.ts";
import { listSubmissions, submissionsOfText } from "./lists.ts";
import { reviewersFor } from "./parties.ts";
import { exportRegister } from "./register-sheet.ts";
import { remindOfCases } from "./reminders.ts";
import { reopen } from "./reopening.ts";
import { register, submit } from "./submit.ts";
import { todos } from "./todos.ts";

export { attach } from "./attachments.ts";
export { type Resubmission, resubmitted } from "./events.ts";
export { getCase, type WholeCase } from "./history.ts";
export { submissionsOf, submissionsOfText } from "./lists.ts";

export const submissionsArea: Area = {
  todos,
  handlers: [
    handle(api.submissions.list, (query, { db, caller }) => listSubmissions(db, caller, query)),
    handleDownload(api.submissions.exportRegister, (filters, context) => exportRegister(context, filters)),
    handle(api.submissions.ofDocument, async ({ documentId }, { db, caller }) => {
      const document = await documentToSee(db, caller, documentId);
      const all = (await submissionsOfText(db, caller, document)).toReversed();
      const submissions = all.filter((each) => each.documentId === documentId);
      const position = submissions[0]?.canAnswer && (await positionOf(db, caller, document));
      return {
        submissions,
        cases: await Promise.all([...new Set(all.map(({ caseId }) => caseId))].map((id) => getCase(db, caller, id))),
        earlier: all[0] ?? null,
        reviewers: await reviewersFor(db, caller),
        basis: position ? fingerprintOf(position.review) : null,
      };
    }),
    handle(api.submissions.submit, (draft, context) => submit(context, draft)),
    handle(api.submissions.register, (registration, context) => register(context, registration)),
    handle(api.submissions.arrange, (arrangement, context) => arrange(context, arrangement)),
    handle(api.submissions.findComplete, ({ id }, context) => findComplete(context, id)),
    handle(api.submissions.withdraw, ({ id }, context) => withdraw(context, id)),
    handle(api.submissions.sendBack, (returning, context) => sendBack(context, returning)),
    handle(api.submissions.conclude, (concluding, context) => conclude(context, concluding)),
    handle(api.submissions.stop, ({ id, reason }, context) => stop(context, id, reason)),
    handleDownload(api.submissions.downloadAttachment, ({ id }, context) => downloadAttachment(context, id)),
  ],
  listeners: [
    letterIssued.on(concludeByLetter),
    conclusionWithdrawn.on(({ by, document, reason }) => reopen(by, document, reason)),
    changingFindings.on(({ id }, { db }) => keepConcludedFindings(db, id)),
    changingKind.on(({ id }, { db }) => keepSubmittedKind(db, id)),
    removingDocument.on(({ id }, { db }) => keepSubmittedDocument(db, id)),
    removingDocument.on(({ id }, { db }) => releaseAttachments(db, id)),
    workHandedOver.on((handover, { db }) => handOverCases(db, handover)),
  ],
  scheduledJobs: [{ name: "case reminders", run: remindOfCases }],
};
