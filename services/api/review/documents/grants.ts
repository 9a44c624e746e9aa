import { and, eq } from "drizzle-orm";
import type { Database } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import { grants } from "#schema/review/documents.ts";

type Cause = Pick<typeof grants.$inferInsert, "reason" | "causeId">;
type Opening = { documentId: string; mayDecide?: boolean } & ({ userId: string } | { institutionId: string });
type Grant = Cause & Opening;

/** Opens a document beyond the usual rule. The caller has checked that it is theirs to open. */
export async function grantDocument(db: Database, grant: Grant): Promise<void> {
  await db.insert(grants).values(grant);
}

/** Takes back what one submission, task or work order opened: all of it, or for one document. */
export async function revokeGrants(db: Database, { reason, causeId }: Cause, documentId?: string): Promise<void> {
  const ofDocument = documentId ? eq(grants.documentId, documentId) : undefined;
  await db.delete(grants).where(and(eq(grants.reason, reason), eq(grants.causeId, causeId), ofDocument));
}

/** Makes these the only grants of one cause. Call it in a transaction. */
export async function replaceGrants(db: Database, cause: Cause, openings: readonly Opening[]): Promise<void> {
  await revokeGrants(db, cause);
  for (const batch of batchesOf(openings)) await db.insert(grants).values(batch.map((each) => ({ ...each, ...cause })));
}

export async function isOpenedTo(db: Database, documentId: string, institutionId: string): Promise<boolean> {
  return (await db.$count(grants, and(eq(grants.documentId, documentId), eq(grants.institutionId, institutionId)))) > 0;
}
