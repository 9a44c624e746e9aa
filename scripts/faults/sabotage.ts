import { eq } from "drizzle-orm";
import { getFile } from "#api/common/files/index.ts";
import { requeue } from "#api/review/documents/lifecycle.ts";
import { parseSettings } from "#contract/settings.ts";
import { only } from "#platform/database/index.ts";
import { openPlatform } from "#platform/index.ts";
import { createLog } from "#platform/log.ts";
import { documents, findings } from "#schema/review/documents.ts";
import type { Ledger } from "./load.ts";

/** Loses an upload and a decision, and has a review run twice, behind the stopped server's back. */
export async function sabotage(env: Record<string, string>, { decisions }: Ledger): Promise<void> {
  const { platform, close } = await openPlatform(parseSettings(env), createLog(), []);
  const { db, files } = platform;
  const documentOf = async (id: string): Promise<typeof documents.$inferSelect> =>
    only(await db.select().from(documents).where(eq(documents.id, id)));
  const first = only(decisions);
  const other = only(decisions.filter(({ documentId }) => documentId !== first.documentId));

  await files.remove((await getFile(db, (await documentOf(first.documentId)).fileId)).hash);
  await db.update(findings).set({ decision: "suspected" }).where(eq(findings.id, first.findingId));
  await requeue(platform, await documentOf(other.documentId));
  await close();
}

/** Makes the stopped server's installation two days old, so that it has missed a nightly backup. */
export async function backdate(env: Record<string, string>): Promise<void> {
  const { platform, close } = await openPlatform(parseSettings(env), createLog(), []);
  await platform.db.run({ text: "update schema_versions set applied_at = now() - interval '2 days'" }).finally(close);
}
