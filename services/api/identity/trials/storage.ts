/** What a trial account stores: every file in its name, whatever took it up, and also those that nothing has. */
import { and, count, eq, sql } from "drizzle-orm";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Settings } from "#contract/settings.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { files } from "#schema/common/files.ts";
import { institutions, users } from "#schema/identity/accounts.ts";

type Amount = { files: number; bytes: number };

/** The bytes of each account's uploads that are under way in this process. */
const arriving = new Map<string, number>();

/** The exact check, in the transaction that adds the files. An account's additions take turns, in every process. */
export async function requireRoom({ db, settings }: Platform, userId: string, sizes: readonly number[]): Promise<void> {
  const trials = await db
    .select({ id: users.id })
    .from(users)
    .innerJoin(institutions, eq(institutions.id, users.institutionId))
    .where(and(eq(users.id, userId), eq(institutions.isPersonal, true)));
  if (trials.length === 0) return;
  await db.lock(`trial storage ${userId}`);
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  refuseUnlessFits(settings, await storedBy(db, userId), { files: sizes.length, bytes });
}

/** Stops an upload as soon as it cannot fit beside those that arrive with it, so that they never fill the disk first. */
export async function* whileItFits(
  { db, settings }: Platform,
  userId: string,
  content: AsyncIterable<Uint8Array>,
): AsyncIterable<Uint8Array> {
  const stored = await storedBy(db, userId);
  let own = 0;
  try {
    for await (const chunk of content) {
      const bytes = (arriving.get(userId) ?? 0) + chunk.length;
      arriving.set(userId, bytes);
      own += chunk.length;
      refuseUnlessFits(settings, stored, { files: 1, bytes });
      yield chunk;
    }
  } finally {
    const others = (arriving.get(userId) ?? 0) - own;
    if (others > 0) arriving.set(userId, others);
    else arriving.delete(userId);
  }
}

async function storedBy(db: Database, userId: string): Promise<Amount> {
  const amount = { files: count(), bytes: sql`coalesce(sum(${files.size}), 0)`.mapWith(Number) };
  return only(await db.select(amount).from(files).where(eq(files.uploaderId, userId)));
}

/** The count of files is bounded too, since the text and findings of a small one can take far more room than it does. */
function refuseUnlessFits({ TRIAL_FILES, TRIAL_STORAGE_MB }: Settings, stored: Amount, added: Amount): void {
  if (stored.files + added.files > TRIAL_FILES) throw new Refusal(notice("trial.files", { most: TRIAL_FILES }));
  if (stored.bytes + added.bytes > TRIAL_STORAGE_MB * MEGABYTE)
    throw new Refusal(notice("trial.storage", { most: TRIAL_STORAGE_MB, used: (stored.bytes / MEGABYTE).toFixed(1) }));
}
