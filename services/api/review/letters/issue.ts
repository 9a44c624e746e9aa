import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { type Document, documentToHold, grantDocument } from "#api/review/documents/index.ts";
import { positionOf, reachConclusion } from "#api/review/particulars/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { letterEndpoints } from "#contract/review/letters/endpoints.ts";
import type { Opinion } from "#contract/review/letters/sign-off.ts";
import { type LetterContent, type LetterText, wholeText } from "#contract/review/letters/values.ts";
import { papersLink } from "#contract/review/papers/values.ts";
import type { Conclusion } from "#contract/review/particulars/values.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { approvals, issuedLetters } from "#schema/review/letters.ts";
import { ofDraft, opinionOf, opinionsOnDraft } from "./approval-records.ts";
import { getLetter, holdDraft } from "./drafts.ts";
import { letterIssued } from "./events.ts";
import { letterPaper } from "./layout.ts";
import { isOfOtherYear, numbersOf, officialNumber } from "./numbering.ts";
import { requireNoPath } from "./path.ts";
import { slipPaper } from "./slip.ts";

type Request = z.output<typeof letterEndpoints.issue.input>;
type Ready = { content: LetterContent; conclusion: Conclusion };
type Numbered = { id: string; number: string };

/** One person signs the saved draft, where the institution has set no path. */
export function issueAlone(context: Context, { number, opinion: text, ...read }: Request): Promise<Numbered> {
  const { db, caller } = context;
  return db.transaction(async () => {
    await documentToHold(db, caller, read.documentId);
    await requireNoPath(db, caller.institutionId);
    const document = await holdDraft(context, read.documentId);
    const round = [await opinionOf(context, { step: "sign", verdict: "agreed", text, isStandIn: false })];
    return issue(context, document, { ...(await readyDraft(context, read)), number, round });
  });
}

/** The saved draft, if it is the one that the caller read and nothing speaks against it. */
export async function readyDraft(context: Context, read: Omit<Request, "number" | "opinion">): Promise<Ready> {
  const { conclusion, text, letterhead, annex, replaces, ...draft } = await getLetter(context, read.documentId);
  if (draft.version !== read.version) throw new Refusal(notice("letter.moved"));
  if (!conclusion) throw new Refusal(notice("conclusion.missing"));
  if (draft.objection) throw new Refusal(draft.objection);
  if (draft.isStale && !read.isStillRight) throw Refusal.ofField("isStillRight", notice("letter.stale"));
  requireReplyAhead(text);
  return { content: { text, letterhead, annex, replaces }, conclusion };
}

export function requireReplyAhead({ replyBy }: LetterText): void {
  if (replyBy && replyBy < dayOf(new Date())) throw new Refusal(notice("letter.replyPassed", { day: replyBy }));
}

/**
 * Numbers a letter, dates it today, reaches its conclusion and keeps its papers. `round` is the opinions that it goes
 * out on, the caller's last. Call it in a transaction that holds the document and the institution's settings.
 */
export async function issue(
  context: Context,
  document: Document,
  { content, conclusion, round, ...asked }: Ready & { number: string | undefined; round: readonly Opinion[] },
): Promise<Numbered> {
  const { db, caller } = context;
  const { institutionId } = caller;
  const documentId = document.id;
  const { review, objectionTo } = await positionOf(db, caller, document);
  const objection = objectionTo(conclusion);
  if (objection) throw new Refusal(objection);
  const date = dayOf(new Date());
  const number = await takeNumber(context, asked.number ?? content.text.number, date);
  await reachConclusion(context, document, review, conclusion, round);

  const text = { ...wholeText(content, conclusion, review.document.stage), number, date };
  const opinions = [...(await opinionsOnDraft(context, documentId)), ...round.slice(-1)];
  const papers = { paper: letterPaper({ ...content, text }), slip: slipPaper(text, conclusion, opinions, true) };
  const { id } = only(
    await db
      .insert(issuedLetters)
      .values({ documentId, institutionId, number, text, conclusion, opinions, ...papers, issuedById: caller.userId })
      .returning({ id: issuedLetters.id }),
  );
  await db.update(approvals).set({ letterId: id }).where(ofDraft(context, documentId));
  await letterIssued.publish(context, { by: context, documentId, number, conclusion, text, round });
  // The owner could otherwise take the document, and so the letter, out of its issuer's sight.
  if (document.institutionId !== institutionId)
    await grantDocument(db, { documentId, institutionId, reason: "letter", causeId: id });
  if (!round.some(({ userId }) => userId === document.ownerId)) {
    await sendMessage(context, [document.ownerId], {
      what: notice("message.letterIssued", { issuer: text.issuer, title: document.title, number }),
      link: papersLink(documentId),
      documentId,
    });
  }
  await audit(context, "decision", notice("audit.letterIssued", { number }), papersLink(documentId));
  return { id, number };
}

async function takeNumber({ db, caller }: Context, typed: string, date: string): Promise<string> {
  const { used, next } = await numbersOf(db, caller.institutionId, date);
  const number = officialNumber(typed) || next;
  if (isOfOtherYear(number, date)) throw Refusal.ofField("number", notice("letter.numberOfOtherYear", { next }));
  if (used.includes(number)) throw Refusal.ofField("number", notice("letter.numberTaken", { next }));
  return number;
}
