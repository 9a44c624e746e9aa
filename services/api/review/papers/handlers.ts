import { audit } from "#api/common/audit-writer/index.ts";
import { getInstitution } from "#api/identity/accounts/index.ts";
import { type Document, documentToSee, drafterOf, hasResult } from "#api/review/documents/index.ts";
import { getLetter, listIssuedLetters } from "#api/review/letters/index.ts";
import { type Concluded, listConclusions, reviewOf } from "#api/review/particulars/index.ts";
import { submissionsOf } from "#api/review/submissions/index.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Papers } from "#contract/review/papers/endpoints.ts";
import { type Paper, papersLink } from "#contract/review/papers/values.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import { paperFile } from "#formats/write/paper-file.ts";
import { type Binding, type Context, handle, handleDownload } from "#platform/http/binding.ts";
import { type Annotator, annotatedOriginal, countAnnotations } from "./annotated.ts";
import { caseArchive } from "./case-archive.ts";
import { reservationsOn } from "./checklist.ts";
import { keptForm } from "./kept-forms.ts";
import { reviewForm } from "./review-form.ts";

export const handlers: Binding[] = [
  handle(api.papers.list, ({ documentId }, context) => listPapers(context, documentId)),

  handleDownload(api.papers.reviewForm, async ({ documentId, conclusionId, format }, context) => {
    const { db, caller } = context;
    const document = await documentToSee(db, caller, documentId);
    const concluded = (await listConclusions(db, caller, document)).findLast(({ id, voided }) =>
      conclusionId ? id === conclusionId : !voided,
    );
    if (conclusionId && !concluded) throw new Refusal(notice("record.notFound"));
    const form = concluded ? await keptForm(db, concluded) : await draftForm(context, document);
    await audit(context, "export", notice("audit.formDownloaded"), papersLink(documentId));
    return paperFile(form, format);
  }),

  handleDownload(api.papers.annotated, async ({ documentId }, context) => {
    const { db, caller } = context;
    const document = await documentToSee(db, caller, documentId);
    const concluded = (await listConclusions(db, caller, document)).findLast(({ voided }) => !voided);
    const review = concluded?.review ?? (await finishedReview(context, document));
    const file = await annotatedOriginal(context, document, review, await annotatorOf(context, concluded));
    await audit(context, "export", notice("audit.annotatedDownloaded"), papersLink(documentId));
    return file;
  }),

  handleDownload(api.submissions.downloadCase, ({ caseId }, context) => caseArchive(context, caseId)),
];

async function listPapers(context: Context, documentId: string): Promise<Papers> {
  const { db, caller } = context;
  const document = await documentToSee(db, caller, documentId);
  const concluded = await listConclusions(db, caller, document);
  const review = concluded.findLast(({ voided }) => !voided)?.review ?? (await reviewOf(db, document));
  const forms: Papers["forms"] = [];
  for (const each of concluded)
    forms.push({ ...each, reviewer: (await keptForm(db, each)).author, reachedAt: each.reachedAt.toISOString() });
  return {
    letters: (await listIssuedLetters(db, caller, documentId)).map((letter) => ({
      ...letter,
      hasSlip: letter.isOwn && letter.opinions.length > 0,
    })),
    isDraftStale: hasResult(document) && (await getLetter(context, documentId)).isStale,
    forms,
    reservations: reservationsOn(review),
    annotations: countAnnotations(document, review),
  };
}

async function finishedReview({ db }: Context, document: Document): Promise<Review> {
  if (!hasResult(document)) throw new Refusal(notice("document.unreviewed"));
  return reviewOf(db, document);
}

async function draftForm(context: Context, document: Document): Promise<Paper> {
  const { db, caller } = context;
  const submission = (await submissionsOf(db, caller, document.id)).find(({ status }) => status !== "withdrawn");
  return reviewForm(await finishedReview(context, document), {
    drafter: await drafterOf(db, document),
    reviewer: submission?.to ?? (await getInstitution(db, caller.institutionId)).name,
  });
}

async function annotatorOf({ db, caller }: Context, concluded: Concluded | undefined): Promise<Annotator> {
  return concluded
    ? { author: (await keptForm(db, concluded)).author, at: concluded.reachedAt }
    : { author: (await getInstitution(db, caller.institutionId)).name, at: new Date() };
}
