import { changingFindings, changingKind, documentToSee, removingDocument } from "#api/review/documents/index.ts";
import { letterIssued } from "#api/review/letters/index.ts";
import { fingerprintOf, positionOf } from "#api/review/particulars/index.ts";
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle } from "#platform/http/binding.ts";
import { conclude, concludeByLetter, sendBack, withdraw } from "./endings.ts";
import { listSubmissions, submissionsOf } from "./lists.ts";
import { keepConcludedFindings, keepSubmittedDocument, keepSubmittedKind, reviewersFor, submit } from "./submit.ts";

export { submissionsOf };

export const submissionsArea: Area = {
  handlers: [
    handle(api.submissions.list, (query, { db, caller }) => listSubmissions(db, caller, query)),
    handle(api.submissions.ofDocument, async ({ documentId }, { db, caller }) => {
      const document = await documentToSee(db, caller, documentId);
      const submissions = await submissionsOf(db, caller, documentId);
      const position = submissions[0]?.canAnswer && (await positionOf(db, caller, document));
      const basis = position ? fingerprintOf(position.review) : null;
      return { submissions, reviewers: await reviewersFor(db, caller), basis };
    }),
    handle(api.submissions.submit, (draft, context) => submit(context, draft)),
    handle(api.submissions.withdraw, ({ id }, context) => withdraw(context, id)),
    handle(api.submissions.sendBack, ({ id, answer }, context) => sendBack(context, id, answer)),
    handle(api.submissions.conclude, (concluding, context) => conclude(context, concluding)),
  ],
  listeners: [
    letterIssued.on(({ by, documentId, conclusion, number }) => concludeByLetter(by, documentId, conclusion, number)),
    changingFindings.on(({ id }, { db }) => keepConcludedFindings(db, id)),
    changingKind.on(({ id }, { db }) => keepSubmittedKind(db, id)),
    removingDocument.on(({ id }, { db }) => keepSubmittedDocument(db, id)),
  ],
};
