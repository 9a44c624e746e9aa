/** Chains entries soon after they commit. Only sealers take the lock, so no writer waits for it. */
import { desc, inArray } from "drizzle-orm";
import { ABOUT_ID, ABOUT_NAME } from "#api/common/audit-writer/index.ts";
import type { Anchor } from "#contract/common/audit-writer/values.ts";
import { isNoticeKey, wordNotice } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { auditChain, auditEntries, auditSeals, auditUnsealed } from "#schema/common/audit-writer.ts";
import { rememberedHeads, SEALED_EVENT } from "./anchors.ts";
import { CONTENT, linkAfter, START } from "./links.ts";

const AT_ONCE = 250;

export async function sealEntries(platform: Platform, _now?: Date, stopping?: AbortSignal): Promise<void> {
  const { db, log } = platform;
  while (
    !stopping?.aborted &&
    (await db.select().from(auditUnsealed).orderBy(auditUnsealed.entryId).limit(1)).length > 0
  ) {
    const { before, head } = await db.transaction(() => sealSome(platform));
    if (head === before) return;
    // Only after the commit, since a head that was rolled back would later pass for tampering.
    log.info(SEALED_EVENT, { position: head.position, hash: head.hash, after: before.hash });
    rememberedHeads(db).set(head.hash, head).delete(before.hash);
    if (head.position - before.position < AT_ONCE) return;
  }
}

/** The last seal, or the recorded head if seals were cut off, so that going on leaves the gap there to be seen. */
export async function headOf(db: Database): Promise<Anchor> {
  const [chain] = await db.select({ head: auditChain.head }).from(auditChain);
  const [last = START] = await db
    .select({ position: auditSeals.position, hash: auditSeals.hash })
    .from(auditSeals)
    .orderBy(desc(auditSeals.position))
    .limit(1);
  return chain?.head && chain.head.position > last.position ? chain.head : last;
}

async function sealSome(platform: Platform): Promise<{ before: Anchor; head: Anchor }> {
  const { db, settings } = platform;
  await db.lock("audit chain");
  const before = await headOf(db);
  const waiting = await db.select().from(auditUnsealed).orderBy(auditUnsealed.entryId).limit(AT_ONCE);
  let head = before;
  if (waiting.length === 0) return { before, head };

  // Not a join, which the planner may answer by reading the log from its start.
  const ids = waiting.map(({ entryId }) => entryId);
  const entries = await db
    .select({ id: auditEntries.id, content: CONTENT })
    .from(auditEntries)
    .where(inArray(auditEntries.id, ids));
  const contents = new Map(entries.map(({ id, content }) => [id, content]));
  const seals = ids.map((entryId) => {
    head = linkAfter(head, contents.get(entryId) ?? null);
    return { ...head, entryId };
  });
  await db.insert(auditSeals).values(seals);
  await db.delete(auditUnsealed).where(inArray(auditUnsealed.entryId, ids));
  await db.insert(auditChain).values({ head }).onConflictDoUpdate({ target: auditChain.id, set: { head } });
  // The entries themselves committed earlier. Logged before the seal commits, a crash may repeat one but loses none.
  if (settings.LOG_AUDIT) await logEntries(platform, ids);
  return { before, head };
}

async function logEntries({ db, log }: Platform, ids: number[]): Promise<void> {
  const rows = await db
    .select({ entry: auditEntries, aboutUserId: ABOUT_ID, aboutUserName: ABOUT_NAME })
    .from(auditEntries)
    .where(inArray(auditEntries.id, ids))
    .orderBy(auditEntries.id);
  for (const { entry, ...about } of rows) {
    const { at, what, ...fields } = entry;
    // An entry that was tampered with may hold anything, and must not stop the sealing of the rest.
    const text = isNoticeKey(what?.key) && what.params ? wordNotice(what, "zh") : null;
    log.info("audit", { ...fields, ...about, at: at?.toJSON(), action: what?.key, text });
  }
}
