import { getInstitution } from "#api/accounts/index.ts";
import { audit } from "#api/audit/index.ts";
import { documentToSee, hasResult } from "#api/documents/index.ts";
import { listIssuedLetters } from "#api/letters/index.ts";
import { objectionTo, type Review, reviewOf } from "#api/particulars/index.ts";
import { submissionsOf } from "#api/submissions/index.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices/index.ts";
import { papersLink } from "#contract/values/papers.ts";
import { paperFile } from "#formats/write/paper-file.ts";
import { type Binding, type Context, handle, handleDownload } from "#platform/http/binding.ts";
import { annotatedOriginal, countAnnotations } from "./annotated.ts";
import { reservationsOn } from "./checklist.ts";
import { type Proceedings, reviewForm } from "./review-form.ts";

export const handlers: Binding[] = [
  handle(api.papers.list, async ({ documentId }, { db, caller }) => {
    const review = await reviewOf(db, await documentToSee(db, caller, documentId));
    return {
      letters: await listIssuedLetters(db, caller, documentId),
      reservations: reservationsOn(review),
      annotations: countAnnotations(review),
    };
  }),

  handleDownload(api.papers.reviewForm, async ({ documentId, format }, context) => {
    const review = await finishedReview(context, documentId);
    await audit(context, "export", notice("audit.formDownloaded"), papersLink(documentId));
    return paperFile(reviewForm(review, await proceedingsOf(context, review)), format);
  }),

  handleDownload(api.papers.annotated, async ({ documentId }, context) => {
    const file = await annotatedOriginal(context, await finishedReview(context, documentId));
    await audit(context, "export", notice("audit.annotatedDownloaded"), papersLink(documentId));
    return file;
  }),
];

async function finishedReview({ db, caller }: Context, documentId: string): Promise<Review> {
  const document = await documentToSee(db, caller, documentId);
  if (!hasResult(document)) throw new Refusal(notice("document.unreviewed"));
  return reviewOf(db, document);
}

async function proceedingsOf({ db, caller }: Context, review: Review): Promise<Proceedings> {
  const { id, institutionId } = review.document;
  const submission = (await submissionsOf(db, caller, id)).find(({ status }) => status !== "withdrawn");
  const letter = (await listIssuedLetters(db, caller, id)).at(-1);
  // A conclusion is printed only under the name of whoever reached it.
  const { reviewer, reached } = submission
    ? { reviewer: submission.to, reached: submission.conclusion }
    : { reviewer: letter?.issuer, reached: letter?.conclusion };
  return {
    drafter: (await getInstitution(db, institutionId)).name,
    reviewer: reviewer ?? (await getInstitution(db, caller.institutionId)).name,
    // Decisions can change after a conclusion, and the form must not contradict itself.
    conclusion: reached && !objectionTo(reached, review) ? reached : undefined,
  };
}
