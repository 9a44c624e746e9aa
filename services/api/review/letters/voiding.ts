import { and, eq, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { getUser } from "#api/identity/accounts/index.ts";
import { documentToHold } from "#api/review/documents/index.ts";
import { withdrawConclusion } from "#api/review/particulars/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { letterEndpoints } from "#contract/review/letters/endpoints.ts";
import { papersLink } from "#contract/review/papers/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { issuedLetters, letters } from "#schema/review/letters.ts";
import { ownLetter } from "./drafts.ts";
import { conclusionWithdrawn } from "./events.ts";
import { getIssuedLetter, IS_STANDING } from "./issued.ts";
import { isAmong, takersOn } from "./path.ts";
import { holdSettings } from "./settings.ts";

type Request = z.output<typeof letterEndpoints.void.input>;

/** The letter stays on record with its number, and its draft opens again, to be corrected and signed off afresh. */
export function voidLetter(context: Context, { id, reason, withdrawsConclusion }: Request): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const { documentId, number, issuer, isOwn } = await getIssuedLetter(db, caller, id);
    if (!isOwn) throw new Refusal(notice("access.denied"));
    const document = await documentToHold(db, caller, documentId);
    const { path } = await holdSettings(db, caller.institutionId);
    if (path && !isAmong((await takersOn(db, caller.institutionId, path))("sign"), caller.userId))
      throw new Refusal(notice("letter.voidedBySigner"));

    const voided = { reason, by: (await getUser(db, caller.userId)).displayName, at: new Date().toISOString() };
    const marked = await db
      .update(issuedLetters)
      .set({ voided })
      .where(and(eq(issuedLetters.id, id), IS_STANDING))
      .returning({ id: issuedLetters.id });
    if (marked.length === 0) throw new Refusal(notice("letter.alreadyVoid"));
    await db
      .update(letters)
      .set({ number: "", version: sql`${letters.version} + 1`, editorId: null, savedById: caller.userId })
      .where(ownLetter(context, documentId));
    if (withdrawsConclusion) {
      await withdrawConclusion(context, documentId, voided);
      await conclusionWithdrawn.publish(context, { by: context, document, reason });
    }

    if (document.ownerId !== caller.userId) {
      const what = notice("message.letterVoided", { issuer, title: document.title, number });
      await sendMessage(context, [document.ownerId], { what, link: papersLink(documentId), documentId });
    }
    const deed = withdrawsConclusion ? "audit.conclusionWithdrawn" : "audit.letterVoided";
    await audit(context, "decision", notice(deed, { number }), papersLink(documentId));
  });
}
