/** The form of a conclusion is worded once, when that is reached, and comes out the same ever after. */
import { eq, sql } from "drizzle-orm";
import { getInstitution, getUser } from "#api/identity/accounts/index.ts";
import { type Document, drafterOf } from "#api/review/documents/index.ts";
import { type Concluded, keepConclusion, objectionOnFindings, reviewOf } from "#api/review/particulars/index.ts";
import { markedVoid, type Paper } from "#contract/review/papers/values.ts";
import type { Conclusion } from "#contract/review/particulars/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { conclusions, reviewForms } from "#schema/review/conclusions.ts";
import { documents } from "#schema/review/documents.ts";
import { issuedLetters } from "#schema/review/letters.ts";
import { particulars } from "#schema/review/particulars.ts";
import { submissions } from "#schema/review/submissions.ts";
import { reviewForm } from "./review-form.ts";

export async function keepForm(
  db: Database,
  { id, institutionId, conclusion, review, reachedById, reachedAt, opinions }: Concluded,
  document: Document,
  wasChangedSince: boolean,
): Promise<void> {
  const paper = reviewForm(review, {
    drafter: await drafterOf(db, document),
    reviewer: (await getInstitution(db, institutionId)).name,
    ending: { conclusion, by: (await getUser(db, reachedById)).displayName, at: reachedAt, wasChangedSince, opinions },
  });
  await db.insert(reviewForms).values({ conclusionId: id, paper });
}

export async function keptForm(db: Database, { id, voided }: Concluded): Promise<Paper> {
  return markedVoid(only(await db.select().from(reviewForms).where(eq(reviewForms.conclusionId, id))).paper, voided);
}

type Unkept = { documentId: string; institutionId: string; conclusion: Conclusion; reachedById: string; ms: number };

/**
 * Release 0.1 kept no review with a conclusion or a letter, so each takes the one that stands now. The wording of
 * findings and forms is in code, which is why no migration can do it.
 */
export function keepEarlierConclusions(platform: Platform): Promise<void> {
  const { db } = platform;
  return db.transaction(async () => {
    await db.lock("earlier conclusions");
    const unkept = await db.execute<Unkept>(sql`
      select distinct on (document_id, institution_id) document_id as "documentId", institution_id as "institutionId",
        conclusion, by_id as "reachedById", (extract(epoch from at) * 1000)::float8 as ms
      from (
        select document_id, reviewer_id as institution_id, conclusion, ended_by_id as by_id, ended_at as at
          from ${submissions} where status = 'concluded'
        union all select document_id, institution_id, conclusion, issued_by_id, issued_at from ${issuedLetters}
      ) ended
      where not exists (
        select from ${conclusions} kept where (kept.document_id, kept.institution_id) = (ended.document_id, ended.institution_id))
      order by document_id, institution_id, at`);

    for (const { documentId, ms, ...reached } of unkept) {
      const { document, savedAt } = only(
        await db
          .select({ document: documents, savedAt: particulars.savedAt })
          .from(documents)
          .leftJoin(particulars, eq(particulars.documentId, documents.id))
          .where(eq(documents.id, documentId)),
      );
      const review = await reviewOf(db, document);
      const reachedAt = new Date(ms);
      const changes = [
        savedAt,
        document.correctedAt,
        document.analysedAt,
        ...review.findings.map((it) => it.decidedAt),
      ];
      const wasChangedSince =
        changes.some((moment) => moment !== null && new Date(moment) > reachedAt) ||
        objectionOnFindings(reached.conclusion, review) !== undefined;
      await keepConclusion(platform, document, { ...reached, reachedAt, review }, wasChangedSince);
    }
  });
}
