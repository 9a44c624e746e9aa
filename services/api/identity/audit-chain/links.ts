/** What the chain is made of. Stored hashes rest on all of it, so none of it may ever change. */
import { createHash } from "node:crypto";
import { sql } from "drizzle-orm";
import type { Anchor } from "#contract/common/audit-writer/values.ts";
import { auditEntries } from "#schema/common/audit-writer.ts";

export const START: Anchor = { position: 0, hash: "" };

const { id, at, kind, what, link, institutionId, userId, userName, address } = auditEntries;

/** An entry as text that no time zone, date style or move between databases alters. Null where a join found none. */
export const CONTENT = sql<string | null>`case when ${id} is not null then jsonb_build_array(${id},
  ${at} at time zone 'UTC', ${kind}, ${what}, ${link}, ${institutionId}, ${userId}, ${userName}, ${address})::text end`;

export function linkAfter(previous: Anchor, content: string | null): Anchor {
  const position = previous.position + 1;
  const hash = createHash("sha256")
    .update(`${previous.hash}\n${position}\n${content ?? ""}`)
    .digest("hex");
  return { position, hash };
}
