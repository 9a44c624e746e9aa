import { createHash } from "node:crypto";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { getInstitution, getUser, type Joining } from "#api/accounts/index.ts";
import { documentToSee, listFindings } from "#api/documents/index.ts";
import type { Letter, letterEndpoints } from "#contract/endpoints/letters.ts";
import { notice, Refusal } from "#contract/notices/index.ts";
import { dayOf, minuteOf } from "#contract/values/calendar.ts";
import { isPending } from "#contract/values/review.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { letters } from "#schema/letters.ts";
import { composeLetter } from "./compose.ts";

type Edit = z.output<typeof letterEndpoints.save.input>;
type Saved = typeof letters.$inferSelect;

/** The saved draft, or else one made just now from the review. */
export async function getLetter(context: Context, documentId: string): Promise<Letter> {
  const fresh = await freshLetter(context, documentId);
  const saved = await findSaved(context, documentId);
  if (!saved) return fresh;
  const { title, number, addressee, body, issuer, date, version, basis } = saved;
  const text = { title, number, addressee, body, issuer, date };
  return { text, version, basis, savedAt: saved.savedAt.toISOString(), isStale: basis !== fresh.basis };
}

export function saveLetter(context: Context, { version, overwrite, ...edit }: Edit): Promise<Date> {
  const { db, caller } = context;
  return db.atomically(async () => {
    await documentToSee(db, caller, edit.documentId);
    await db.lock(`letter ${edit.documentId}`);
    const saved = await findSaved(context, edit.documentId);
    if (saved && saved.version !== version && saved.editorId !== edit.editorId && !overwrite) {
      const { displayName } = await getUser(db, saved.savedById);
      throw Refusal.ofField(
        "overwrite",
        notice("letter.changed", { name: displayName, time: minuteOf(saved.savedAt) }),
      );
    }
    const next = { ...edit, version: (saved?.version ?? 0) + 1, savedById: caller.userId, savedAt: new Date() };
    if (saved) await db.update(letters).set(next).where(eq(letters.id, saved.id));
    else await db.insert(letters).values({ ...next, institutionId: caller.institutionId });
    return next.savedAt;
  });
}

/** Replaces the saved body with one made from the review as it stands. The heading and signature are kept. */
export async function rebuildLetter(context: Context, documentId: string): Promise<Letter> {
  const { text, basis } = await freshLetter(context, documentId);
  await context.db
    .update(letters)
    .set({
      body: text.body,
      basis,
      version: sql`${letters.version} + 1`,
      editorId: null,
      savedById: context.caller.userId,
      savedAt: new Date(),
    })
    .where(ownLetter(context, documentId));
  return getLetter(context, documentId);
}

export async function bringLettersAlong(db: Database, { fromInstitutionId, toInstitutionId }: Joining): Promise<void> {
  await db.update(letters).set({ institutionId: toInstitutionId }).where(eq(letters.institutionId, fromInstitutionId));
}

async function freshLetter({ db, caller }: Context, documentId: string): Promise<Letter> {
  const document = await documentToSee(db, caller, documentId);
  if (isPending(document.status) || !document.engineVersion) throw new Refusal(notice("letter.unreviewed"));
  const findings = await listFindings(db, documentId);
  const { name } = await getInstitution(db, caller.institutionId);
  const text = composeLetter({ document, findings }, name, dayOf(new Date()));
  return {
    text,
    version: 0,
    savedAt: null,
    basis: createHash("sha256").update(text.body).digest("hex"),
    isStale: false,
  };
}

function ownLetter({ caller }: Context, documentId: string): SQL | undefined {
  return and(eq(letters.documentId, documentId), eq(letters.institutionId, caller.institutionId));
}

async function findSaved(context: Context, documentId: string): Promise<Saved | undefined> {
  const [saved] = await context.db.select().from(letters).where(ownLetter(context, documentId));
  return saved;
}
