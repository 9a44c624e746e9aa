import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { grantDocument } from "#api/review/documents/index.ts";
import { positionOf, reachConclusion } from "#api/review/particulars/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { letterEndpoints } from "#contract/review/letters/endpoints.ts";
import { withConclusion } from "#contract/review/letters/values.ts";
import { papersLink } from "#contract/review/papers/values.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { issuedLetters } from "#schema/review/letters.ts";
import { getLetter, holdDraft } from "./drafts.ts";
import { letterIssued } from "./events.ts";
import { isOfOtherYear, numbersOf, officialNumber } from "./numbering.ts";

type Issue = z.output<typeof letterEndpoints.issue.input>;

/** Numbers the saved draft, dates it today and freezes it. */
export function issueLetter(context: Context, issue: Issue): Promise<{ id: string; number: string }> {
  const { db, caller } = context;
  const { documentId } = issue;
  const { institutionId } = caller;
  return db.transaction(async () => {
    const document = await holdDraft(context, documentId);
    const { conclusion, ...draft } = await getLetter(context, documentId);
    if (draft.version !== issue.version) throw new Refusal(notice("letter.moved"));
    if (!conclusion) throw new Refusal(notice("conclusion.missing"));
    if (draft.objection) throw new Refusal(draft.objection);
    if (draft.isStale && !issue.isStillRight) throw Refusal.ofField("isStillRight", notice("letter.stale"));

    const date = dayOf(new Date());
    const number = await takeNumber(context, issue.number ?? draft.text.number, date);
    const { review } = await positionOf(db, caller, document);
    await reachConclusion(context, document, review, conclusion);
    const text = withConclusion({ ...draft.text, number, date }, conclusion, review.document.stage);
    const { id } = only(
      await db
        .insert(issuedLetters)
        .values({ documentId, institutionId, number, text, conclusion, issuedById: caller.userId })
        .returning(),
    );
    await letterIssued.publish(context, { by: context, documentId, number, conclusion });
    // The owner could otherwise take the document, and so the letter, out of its issuer's sight.
    if (document.institutionId !== institutionId)
      await grantDocument(db, { documentId, institutionId, reason: "letter", causeId: id });
    if (document.ownerId !== caller.userId) {
      await sendMessage(context, [document.ownerId], {
        what: notice("message.letterIssued", { issuer: text.issuer, title: document.title, number }),
        link: papersLink(documentId),
        documentId,
      });
    }
    await audit(context, "decision", notice("audit.letterIssued", { number }), papersLink(documentId));
    return { id, number };
  });
}

async function takeNumber({ db, caller }: Context, typed: string, date: string): Promise<string> {
  await db.lock(`letter numbers ${caller.institutionId}`);
  const { used, next } = await numbersOf(db, caller.institutionId, date);
  const number = officialNumber(typed) || next;
  if (isOfOtherYear(number, date)) throw Refusal.ofField("number", notice("letter.numberOfOtherYear", { next }));
  if (used.includes(number)) throw Refusal.ofField("number", notice("letter.numberTaken", { next }));
  return number;
}
