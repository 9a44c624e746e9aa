/** Heads of the chain that are kept outside the database, where its owner cannot compute them anew. */
import { inArray } from "drizzle-orm";
import type { Anchor } from "#contract/common/audit-writer/values.ts";
import type { Database } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import { auditSeals } from "#schema/common/audit-writer.ts";

/** The log's event for a new head. Its `after` is the hash of the head that it continues. */
export const SEALED_EVENT = "audit sealed";

const remembered = new WeakMap<Database, Map<string, Anchor>>();

/** The heads that this process has made, by their hash. A head vouches for all before it, so it replaces the one that it continues. */
export function rememberedHeads(db: Database): Map<string, Anchor> {
  const heads = remembered.get(db) ?? new Map<string, Anchor>();
  remembered.set(db, heads);
  return heads;
}

/** Those that the chain no longer holds, the earliest first. */
export async function lostAmong<Kept extends Anchor>(db: Database, anchors: readonly Kept[]): Promise<Kept[]> {
  const lost: Kept[] = [];
  for (const batch of batchesOf(anchors)) {
    const seals = await db
      .select()
      .from(auditSeals)
      .where(
        inArray(
          auditSeals.position,
          batch.map(({ position }) => position),
        ),
      );
    const hashes = new Map(seals.map(({ position, hash }) => [position, hash]));
    lost.push(...batch.filter(({ position, hash }) => hashes.get(position) !== hash));
  }
  return lost.sort((one, other) => one.position - other.position);
}
