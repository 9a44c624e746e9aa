import { eq, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { getUser } from "#api/identity/accounts/index.ts";
import { documentToDecide, refuseIfFrozen } from "#api/review/documents/index.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Particulars, particularsEndpoints } from "#contract/review/particulars/endpoints.ts";
import { type DocumentType, particularsLink } from "#contract/review/particulars/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { documents } from "#schema/review/documents.ts";
import { particulars } from "#schema/review/particulars.ts";

type Edit = z.output<typeof particularsEndpoints.save.input>;

const UNRECORDED: Particulars = {
  version: 0,
  documentType: null,
  governmentLevel: null,
  sector: null,
  contact: null,
  consulted: [],
  consultation: null,
  expertOpinion: null,
  exception: null,
  isCheckedThrough: false,
};

export async function getParticulars(db: Database, documentId: string): Promise<Particulars> {
  return (await findSaved(db, documentId)) ?? UNRECORDED;
}

export function saveParticulars(context: Context, edit: Edit): Promise<void> {
  const { db, caller } = context;
  const { documentId } = edit;
  return db.transaction(async () => {
    await refuseIfFrozen(context, await documentToDecide(db, caller, documentId));
    const saved = await findSaved(db, documentId);
    if (saved && saved.version !== edit.version && !edit.overwrite) {
      const { displayName } = await getUser(db, saved.savedById);
      const changed = notice("particulars.changed", { name: displayName, time: minuteOf(saved.savedAt) });
      throw Refusal.ofField("overwrite", changed);
    }
    const next = {
      ...recordOf(edit),
      version: (saved?.version ?? 0) + 1,
      savedById: caller.userId,
      savedAt: new Date(),
    };
    await db
      .insert(particulars)
      .values({ ...next, documentId })
      .onConflictDoUpdate({ target: particulars.documentId, set: next });
    await audit(context, "change", notice("audit.particularsSaved"), particularsLink(documentId));
  });
}

function recordOf(edit: Edit): Omit<Particulars, "version"> {
  const { ground, effect, reasons = "", noAlternative = "", endsOn = null, endCondition = null, termReason } = edit;
  return {
    documentType: edit.documentType ?? null,
    governmentLevel: edit.governmentLevel ?? null,
    sector: edit.sector ?? null,
    contact: edit.contact ?? null,
    consulted: [...new Set(edit.consulted)],
    consultation: edit.consultation ?? null,
    expertOpinion: edit.expertOpinion ?? null,
    exception: ground ? { ground, effect, reasons, noAlternative, endsOn, endCondition, termReason } : null,
    isCheckedThrough: edit.isCheckedThrough,
  };
}

/** A document's type, in a query on `documents`. */
export const DOCUMENT_TYPE: SQL<DocumentType | null> = sql`(
  select ${particulars.documentType} from ${particulars} where ${eq(particulars.documentId, documents.id)})`;

/** For a type that is known from elsewhere, such as a sheet. It gives way to anything that a person has recorded. */
export async function presetType(
  db: Database,
  preset: { documentId: string; documentType: DocumentType; savedById: string },
): Promise<void> {
  await db
    .insert(particulars)
    .values({ ...UNRECORDED, ...preset, version: 1 })
    .onConflictDoNothing();
}

/** All of it holds for a revised version, except that nobody has read that one through. */
export async function copyParticulars(db: Database, originalId: string, revisedId: string): Promise<void> {
  const saved = await findSaved(db, originalId);
  if (saved) await db.insert(particulars).values({ ...saved, documentId: revisedId, isCheckedThrough: false });
}

async function findSaved(db: Database, documentId: string): Promise<typeof particulars.$inferSelect | undefined> {
  const [saved] = await db.select().from(particulars).where(eq(particulars.documentId, documentId));
  return saved;
}
