/** Reads the whole log against its chain, in short queries so that nobody waits behind it. */
import { and, eq, gt, lte, sql } from "drizzle-orm";
import { sendMessage } from "#api/common/messages/index.ts";
import { allRootAdministrators } from "#api/identity/accounts/index.ts";
import type { ChainFault } from "#contract/common/audit-writer/values.ts";
import { powersOf } from "#contract/common/powers.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { auditChain, auditEntries, auditSeals, auditUnsealed } from "#schema/common/audit-writer.ts";
import { lostAmong, rememberedHeads } from "./anchors.ts";
import { CONTENT, linkAfter, START } from "./links.ts";
import { headOf } from "./sealing.ts";

const AT_ONCE = 500;
const REST_MS_PER_ENTRY = 100;
const LONGEST_REST_MS = 24 * 3600_000;

/** In memory, since a time in the database could be set so that no check is ever due. */
const dueAt = new WeakMap<Database, number>();

/** At each start, and then the more rarely the longer the log is. */
export async function checkIfDue(platform: Platform, now: Date, stopping?: AbortSignal): Promise<void> {
  if (now.getTime() < (dueAt.get(platform.db) ?? 0)) return;
  const { sealed } = await checkLog(platform, stopping);
  dueAt.set(platform.db, now.getTime() + Math.min(sealed * REST_MS_PER_ENTRY, LONGEST_REST_MS));
}

/** Keeps what it finds for the screen, and tells of a fault. A check that is stopped does neither. */
export async function checkLog(
  platform: Platform,
  stopping?: AbortSignal,
): Promise<{ sealed: number; unsealed: number; fault: Notice | null }> {
  const { db, log } = platform;
  const checkedAt = new Date();
  const heads = rememberedHeads(db);
  const known = [...heads.values()];
  const [chain] = await db.select().from(auditChain);
  const sealed = (await headOf(db)).position;

  let firstFault: ChainFault | null = null;
  let faults = 0;
  for (const found of [brokenLinks(db, sealed, stopping), strangers(db, stopping)])
    for await (const fault of found) {
      firstFault ??= fault;
      faults++;
    }
  const [lostAnchor] = await lostAmong(db, chain?.lostAnchor ? [chain.lostAnchor, ...known] : known);
  if (lostAnchor) {
    firstFault ??= { kind: "rewritten", entry: String(lostAnchor.position) };
    faults++;
  } else for (const { hash } of known.slice(0, -1)) heads.delete(hash);

  const fault = worded(firstFault, faults);
  const result = { sealed, unsealed: await db.$count(auditUnsealed), fault };
  if (stopping?.aborted) return result;
  const state = { checkedAt, faults, firstFault, lostAnchor };
  await db.insert(auditChain).values(state).onConflictDoUpdate({ target: auditChain.id, set: state });
  if (fault) {
    log.error("audit log broken", fault.key, { ...firstFault, faults });
    for (const user of await allRootAdministrators(db))
      await sendMessage(platform, [user.id], {
        what: fault,
        link: powersOf(user, platform.settings).includes("audit") ? "/userManage/audit" : "/message",
        once: `${fault.key} ${firstFault?.entry} ${faults}`,
      });
  }
  return result;
}

export async function lastCheck(db: Database): Promise<{ checkedAt: string | null; fault: Notice | null }> {
  const [chain] = await db.select().from(auditChain);
  return {
    checkedAt: chain?.checkedAt?.toJSON() ?? null,
    fault: chain ? worded(chain.firstFault, chain.faults) : null,
  };
}

function worded(first: ChainFault | null, faults: number): Notice | null {
  return first && notice(`auditChain.${first.kind}`, { entry: first.entry, faults });
}

/** Each link is judged from the stored one before it, so that one fault does not hide those after it. */
async function* brokenLinks(db: Database, length: number, stopping?: AbortSignal): AsyncIterable<ChainFault> {
  let previous = START;
  while (previous.position < length && !stopping?.aborted) {
    const rows = await db
      .select({ seal: auditSeals, content: CONTENT })
      .from(auditSeals)
      .leftJoin(auditEntries, eq(auditEntries.id, auditSeals.entryId))
      .where(and(gt(auditSeals.position, previous.position), lte(auditSeals.position, length)))
      .orderBy(auditSeals.position)
      .limit(AT_ONCE);
    if (rows.length === 0) return yield { kind: "cut", entry: String(previous.position + 1) };
    for (const { seal, content } of rows) {
      const expected = linkAfter(previous, content);
      if (seal.position > expected.position) yield { kind: "cut", entry: String(expected.position) };
      else if (content === null) yield { kind: "removed", entry: String(seal.entryId) };
      else if (seal.hash !== expected.hash) yield { kind: "changed", entry: String(seal.entryId) };
      previous = seal;
    }
  }
}

/** Entries that are neither sealed nor waiting. One statement sees both tables as of one moment, whatever a sealer does. */
async function* strangers(db: Database, stopping?: AbortSignal): AsyncIterable<ChainFault> {
  let after: string | undefined;
  while (!stopping?.aborted) {
    const rows: { entry: string; isKnown: boolean }[] = await db.execute(sql`
      select id::text as entry, coalesce(
        (select true from ${auditSeals} where entry_id = id limit 1),
        (select true from ${auditUnsealed} where entry_id = id), false) as "isKnown"
      from ${auditEntries} where ${after ? sql`id > ${after}::text::bigint` : sql`true`} order by id limit ${AT_ONCE}`);
    for (const { entry, isKnown } of rows) if (!isKnown) yield { kind: "inserted", entry };
    if (rows.length < AT_ONCE) return;
    after = rows.at(-1)?.entry;
  }
}
