import { sql } from "drizzle-orm";
import type { AuditKind } from "#contract/common/audit-writer/values.ts";
import type { Notice } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { auditEntries, auditUnsealed } from "#schema/common/audit-writer.ts";

/** A handler's context is one. Where there is no caller yet, as at a sign-in, say who it is about. */
export type Actor = {
  db: Database;
  client: { address: string };
  caller: { userId: string | null; userName: string; institutionId: string | null; apiKey?: { label: string } };
};

/**
 * Writes one line of the audit log; in a transaction, only if that commits. Administrators above read the log, so
 * `what` never holds a document's title or text: `link` leads whoever may see it there.
 */
export async function audit(
  { db, client, caller }: Actor,
  kind: AuditKind,
  what: Notice,
  link?: string,
): Promise<void> {
  const { userId, institutionId, apiKey } = caller;
  // As part of who did it, the key is shown, searched for and exported wherever the user name is.
  const userName = apiKey ? `${caller.userName} · API ${apiKey.label}` : caller.userName;
  const entry = db
    .insert(auditEntries)
    .values({ kind, what, link, userId, userName, institutionId, address: client.address })
    .returning({ id: auditEntries.id });
  // One statement and no lock: the entry is chained later, so that writers never wait for each other.
  await db.execute(sql`with entry as (${entry.getSQL()}) insert into ${auditUnsealed} select id from entry`);
}
