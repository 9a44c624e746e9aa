import { createHash } from "node:crypto";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { getInstitution, getUser, type Joining } from "#api/identity/accounts/index.ts";
import { type Document, documentToHold, documentToSee, drafterOf, hasResult } from "#api/review/documents/index.ts";
import { fingerprintOf, type Position, positionOf } from "#api/review/particulars/index.ts";
import { dayOf, daysAfter, minuteOf } from "#contract/common/calendar.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Letter, letterEndpoints } from "#contract/review/letters/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { letters } from "#schema/review/letters.ts";
import { findWaiting } from "./approval-records.ts";
import { composeLetter, contradictionIn } from "./compose.ts";
import { type Issued, listIssuedLetters, paperOfLetter } from "./issued.ts";
import { headAndAnnexOf } from "./layout.ts";
import { numbersOf } from "./numbering.ts";
import { settingsOf } from "./settings.ts";

type Edit = z.output<typeof letterEndpoints.save.input>;
type Saved = typeof letters.$inferSelect;
type Fresh = Pick<Letter, "text" | "basis" | "annex" | "letterhead"> & { position: Position };

const DAYS_TO_REPLY = 15;

/** The letter that stands; or the one that awaits approval; or the saved draft; or one made just now from the review. */
export async function getLetter(context: Context, documentId: string): Promise<Letter> {
  const { db, caller } = context;
  const own = (await listIssuedLetters(db, caller, documentId)).filter(({ isOwn }) => isOwn);
  const issued = own.find(({ voided }) => !voided);
  const replaces = own.findLast(({ voided }) => voided)?.number ?? null;
  const plain = { version: 0, savedAt: null, isStale: false, objection: null, issued: null, replaces };
  if (issued) {
    const { text, conclusion } = issued;
    const shown = headAndAnnexOf(await paperOfLetter(db, { ...issued, voided: null }));
    return { ...plain, ...shown, text, basis: "", conclusion, issued, nextNumber: null };
  }

  const { position, ...fresh } = await freshLetter(context, documentId);
  const mayIssue = holdsAny(caller.roles, SUPERVISORS);
  const nextNumber = mayIssue ? (await numbersOf(db, caller.institutionId, fresh.text.date)).next : null;
  const saved = await findSaved(context, documentId);
  if (!saved) return { ...plain, ...fresh, conclusion: null, nextNumber };
  const { title, number, addressee, body, issuer, date, contact, replyBy, copyTo } = saved;
  const { version, basis, conclusion, annex } = saved;
  return {
    ...plain,
    text: { title, number, addressee, body, issuer, date, contact, replyBy: replyBy ?? "", copyTo },
    letterhead: fresh.letterhead,
    annex,
    version,
    basis,
    savedAt: saved.savedAt.toISOString(),
    isStale: basis !== fresh.basis,
    conclusion,
    objection:
      (conclusion && (position.objectionTo(conclusion) ?? contradictionIn(body, annex, position.review))) ?? null,
    nextNumber,
    ...(await findWaiting(context, documentId))?.content,
  };
}

/** Changes whenever anything does that a letter or its review form would say. */
export async function groundsOf(context: Context, documentId: string): Promise<string> {
  const { position, basis } = await freshLetter(context, documentId);
  return `${fingerprintOf(position.review)} ${basis}`;
}

/** Makes changes to a draft and its review take turns, and refuses them once it is sent on. Call it in a transaction. */
export async function holdDraft(context: Context, documentId: string): Promise<Document> {
  const document = await documentToHold(context.db, context.caller, documentId);
  const issued = await findIssued(context, documentId);
  if (issued) throw new Refusal(notice("letter.frozen", { number: issued.number }));
  if (await findWaiting(context, documentId)) throw new Refusal(notice("signOff.waiting"));
  return document;
}

export function saveLetter(context: Context, { version, overwrite, ...edit }: Edit): Promise<Date> {
  const { db, caller } = context;
  return db.transaction(async () => {
    await holdDraft(context, edit.documentId);
    const saved = await findSaved(context, edit.documentId);
    if (saved && saved.version !== version && saved.editorId !== edit.editorId && !overwrite) {
      const { displayName } = await getUser(db, saved.savedById);
      throw Refusal.ofField(
        "overwrite",
        notice("letter.changed", { name: displayName, time: minuteOf(saved.savedAt) }),
      );
    }
    const next = {
      ...edit,
      conclusion: edit.conclusion ?? null,
      replyBy: edit.replyBy === "" ? null : edit.replyBy,
      // The annex belongs to the body that it was made with.
      annex: saved?.basis === edit.basis ? undefined : (await freshLetter(context, edit.documentId)).annex,
      version: (saved?.version ?? 0) + 1,
      savedById: caller.userId,
      savedAt: new Date(),
    };
    if (saved) await db.update(letters).set(next).where(eq(letters.id, saved.id));
    else await db.insert(letters).values({ ...next, institutionId: caller.institutionId });
    return next.savedAt;
  });
}

/** Replaces the saved body and annex with those made from the review as it stands. The heading and signature are kept. */
export function rebuildLetter(context: Context, documentId: string): Promise<Letter> {
  const { db, caller } = context;
  return db.transaction(async () => {
    await holdDraft(context, documentId);
    const { text, basis, annex } = await freshLetter(context, documentId);
    await db
      .update(letters)
      .set({
        body: text.body,
        annex,
        basis,
        version: sql`${letters.version} + 1`,
        editorId: null,
        savedById: caller.userId,
        savedAt: new Date(),
      })
      .where(ownLetter(context, documentId));
    return getLetter(context, documentId);
  });
}

export async function bringLettersAlong(db: Database, { fromInstitutionId, toInstitutionId }: Joining): Promise<void> {
  await db.update(letters).set({ institutionId: toInstitutionId }).where(eq(letters.institutionId, fromInstitutionId));
}

async function freshLetter({ db, caller }: Context, documentId: string): Promise<Fresh> {
  const document = await documentToSee(db, caller, documentId);
  if (!hasResult(document)) throw new Refusal(notice("letter.unreviewed"));
  const position = await positionOf(db, caller, document);
  const { wording } = await settingsOf(db, caller.institutionId);
  const date = dayOf(new Date());
  const { text, annex, substance } = composeLetter(position.review, {
    holder: await drafterOf(db, document),
    issuer: (await getInstitution(db, caller.institutionId)).name,
    date,
    replyBy: daysAfter(date, DAYS_TO_REPLY),
    wording,
  });
  const basis = createHash("sha256").update(substance).digest("hex");
  return { position, text, annex, basis, letterhead: wording.letterhead };
}

export async function findIssued({ db, caller }: Context, documentId: string): Promise<Issued | undefined> {
  return (await listIssuedLetters(db, caller, documentId)).find(({ isOwn, voided }) => isOwn && !voided);
}

export function ownLetter({ caller }: Context, documentId: string): SQL | undefined {
  return and(eq(letters.documentId, documentId), eq(letters.institutionId, caller.institutionId));
}

async function findSaved(context: Context, documentId: string): Promise<Saved | undefined> {
  const [saved] = await context.db.select().from(letters).where(ownLetter(context, documentId));
  return saved;
}
