import { and, eq, isNotNull } from "drizzle-orm";
import { getInstitution } from "#api/identity/accounts/index.ts";
import type { Database } from "#platform/database/index.ts";
import { caseFiles } from "#schema/review/submissions.ts";
import type { Document } from "./visibility.ts";

/** The unit that papers name as the drafter: the one that sent it on paper, or else the one that holds it. */
export async function drafterOf(db: Database, { seriesId, institutionId }: Document): Promise<string> {
  const [onPaper] = await db
    .select({ name: caseFiles.paperDrafter })
    .from(caseFiles)
    .where(and(eq(caseFiles.seriesId, seriesId), isNotNull(caseFiles.paperDrafter)));
  return onPaper?.name ?? (await getInstitution(db, institutionId)).name;
}
