import { createHash } from "node:crypto";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { getInstitution, getUser, type Joining } from "#api/identity/accounts/index.ts";
import { type Document, documentToHold, documentToSee, drafterOf, hasResult } from "#api/review/documents/index.ts";
import { type Position, positionOf } from "#api/review/particulars/index.ts";
import { dayOf, minuteOf } from "#contract/common/calendar.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Letter, letterEndpoints } from "#contract/review/letters/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { letters } from "#schema/review/letters.ts";
import { composeLetter, contradictionIn } from "./compose.ts";
import { type Issued, listIssuedLetters } from "./issued.ts";
import { numbersOf } from "./numbering.ts";

type Edit = z.output<typeof letterEndpoints.save.input>;
type Saved = typeof letters.$inferSelect;
type Fresh = Pick<Letter, "text" | "basis"> & { position: Position };

/** The letter as issued; or else the saved draft; or else one made just now from the review. */
export async function getLetter(context: Context, documentId: string): Promise<Letter> {
  const { db, caller } = context;
  const plain = { version: 0, savedAt: null, isStale: false, objection: null, nextNumber: null };
  const issued = await findIssued(context, documentId);
  if (issued) return { ...plain, text: issued.text, basis: "", conclusion: issued.conclusion, issued };

  const { position, ...fresh } = await freshLetter(context, documentId);
  const mayIssue = holdsAny(caller.roles, SUPERVISORS);
  const nextNumber = mayIssue ? (await numbersOf(db, caller.institutionId, fresh.text.date)).next : null;
  const saved = await findSaved(context, documentId);
  if (!saved) return { ...plain, ...fresh, conclusion: null, issued: null, nextNumber };
  const { title, number, addressee, body, issuer, date, version, basis, conclusion } = saved;
  return {
    text: { title, number, addressee, body, issuer, date },
    version,
    basis,
    savedAt: saved.savedAt.toISOString(),
    isStale: basis !== fresh.basis,
    conclusion,
    objection: (conclusion && (position.objectionTo(conclusion) ?? contradictionIn(body, position.review))) ?? null,
    issued: null,
    nextNumber,
  };
}

/** Makes changes to a draft and its review take turns, and refuses them once it is issued. Call it in a transaction. */
export async function holdDraft(context: Context, documentId: string): Promise<Document> {
  const document = await documentToHold(context.db, context.caller, documentId);
  const issued = await findIssued(context, documentId);
  if (issued) throw new Refusal(notice("letter.frozen", { number: issued.number }));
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
      version: (saved?.version ?? 0) + 1,
      savedById: caller.userId,
      savedAt: new Date(),
    };
    if (saved) await db.update(letters).set(next).where(eq(letters.id, saved.id));
    else await db.insert(letters).values({ ...next, institutionId: caller.institutionId });
    return next.savedAt;
  });
}

/** Replaces the saved body with one made from the review as it stands. The heading and signature are kept. */
export function rebuildLetter(context: Context, documentId: string): Promise<Letter> {
  const { db, caller } = context;
  return db.transaction(async () => {
    await holdDraft(context, documentId);
    const { text, basis } = await freshLetter(context, documentId);
    await db
      .update(letters)
      .set({
        body: text.body,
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
  const { name } = await getInstitution(db, caller.institutionId);
  const holder = await drafterOf(db, document);
  const text = composeLetter(position.review, holder, name, dayOf(new Date()));
  return { position, text, basis: createHash("sha256").update(text.body).digest("hex") };
}

async function findIssued({ db, caller }: Context, documentId: string): Promise<Issued | undefined> {
  return (await listIssuedLetters(db, caller, documentId)).find(({ isOwn }) => isOwn);
}

function ownLetter({ caller }: Context, documentId: string): SQL | undefined {
  return and(eq(letters.documentId, documentId), eq(letters.institutionId, caller.institutionId));
}

async function findSaved(context: Context, documentId: string): Promise<Saved | undefined> {
  const [saved] = await context.db.select().from(letters).where(ownLetter(context, documentId));
  return saved;
}
