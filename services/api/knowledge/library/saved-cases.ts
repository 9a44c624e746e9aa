import { eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { citeStandards } from "#api/common/statutes/index.ts";
import { documentToDecide } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import type { caseEndpoints, LibraryCase } from "#contract/knowledge/library/case-endpoints.ts";
import { caseLink } from "#contract/knowledge/library/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { cases } from "#schema/knowledge/library-cases.ts";
import { findings } from "#schema/review/documents.ts";
import { listCases } from "./case-lists.ts";
import { searchTextOfCase } from "./case-search.ts";

type NewCase = z.output<typeof caseEndpoints.save.input>;

export async function caseToSee(db: Database, caller: Caller, id: string): Promise<LibraryCase> {
  const [found] = (await listCases(db, caller, eq(cases.id, id))).records;
  if (!found) throw new Refusal(notice("record.notFound"));
  return found;
}

export function saveCase(context: Context, { findingId, title, lesson }: NewCase): Promise<{ id: string }> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const [finding] = await db.select().from(findings).where(eq(findings.id, findingId));
    if (!finding) throw new Refusal(notice("record.notFound"));
    const { documentId, quote, standard, risk, reason, suggestion } = finding;
    await documentToDecide(db, caller, documentId);
    if (finding.decision !== "confirmed") throw new Refusal(notice("case.notConfirmed"));

    const { category } = (await citeStandards(db, [standard]))(standard);
    const text = { title, quote: quote.replaceAll("\n", ""), standard, reason, suggestion, lesson };
    const [saved] = await db
      .insert(cases)
      .values({
        ...text,
        documentId,
        findingId,
        category,
        risk,
        savedById: caller.userId,
        searchText: searchTextOfCase(text),
      })
      .onConflictDoNothing()
      .returning({ id: cases.id });
    if (!saved) throw new Refusal(notice("case.savedAlready"));
    await audit(context, "change", notice("audit.caseSaved"), caseLink(saved.id));
    return saved;
  });
}

/** The finding stays as it is. */
export function removeCase(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const { source } = await caseToSee(db, caller, id);
    if (!source?.canRemove) throw new Refusal(notice("access.denied"));
    await db.delete(cases).where(eq(cases.id, id));
    await audit(context, "change", notice("audit.caseRemoved"), documentLink(source.documentId));
  });
}
