import { and, eq } from "drizzle-orm";
import type { Database } from "#platform/database/index.ts";
import { grants } from "#schema/documents.ts";

type Cause = Pick<typeof grants.$inferInsert, "reason" | "causeId">;
type Grant = Cause & { documentId: string; mayDecide?: boolean } & ({ userId: string } | { institutionId: string });

/** Opens a document beyond the usual rule. The caller has checked that it is theirs to open. */
export async function grantDocument(db: Database, grant: Grant): Promise<void> {
  await db.insert(grants).values(grant);
}

/** Takes back what one submission, task or work order opened: all of it, or for one document. */
export async function revokeGrants(db: Database, { reason, causeId }: Cause, documentId?: string): Promise<void> {
  const ofDocument = documentId ? eq(grants.documentId, documentId) : undefined;
  await db.delete(grants).where(and(eq(grants.reason, reason), eq(grants.causeId, causeId), ofDocument));
}
