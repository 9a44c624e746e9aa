import { eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { FACTS, type TenderFacts } from "#contract/common/tender.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { tenderEndpoints } from "#contract/review/documents/tender-endpoints.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { tenders } from "#schema/review/tenders.ts";
import { refuseIfFrozen } from "./freezing.ts";
import { requeue } from "./lifecycle.ts";
import { findTenderRow } from "./tenders.ts";
import { documentToDecide } from "./visibility.ts";

type Correction = z.output<typeof tenderEndpoints.correct.input>;

/** Keeps only what differs from the text, so that a later analysis may still read the rest better. */
export function correctTender(context: Context, { id, version, overwrite, ...given }: Correction): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const document = await documentToDecide(db, caller, id);
    await refuseIfFrozen(context, document);
    const row = await findTenderRow(db, document);
    if (!row) throw new Refusal(notice("tender.unread"));
    if (version !== row.version && !overwrite) throw Refusal.ofField("overwrite", notice("document.changed"));
    for (const end of ["offeredUntil", "deadline"] as const)
      if (given.offeredFrom && given[end] && given[end] < given.offeredFrom)
        throw Refusal.ofField(end, notice("tender.beforeOffer"));

    const corrections: Partial<TenderFacts> = Object.fromEntries(
      FACTS.map((fact) => [fact, given[fact] ?? null] as const).filter(
        ([fact, value]) => value !== row.reading.facts[fact],
      ),
    );
    await db
      .update(tenders)
      .set({ corrections, version: row.version + 1 })
      .where(eq(tenders.documentId, id));
    await audit(context, "change", notice("audit.tenderCorrected"), documentLink(id));
    await requeue(context, document);
  });
}
