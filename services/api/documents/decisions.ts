/** What a person does to a document's findings. */
import { eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/audit/index.ts";
import type { documentEndpoints } from "#contract/endpoints/documents.ts";
import { type Notice, notice, Refusal } from "#contract/notices/index.ts";
import { documentLink } from "#contract/values/documents.ts";
import { isPending, QUOTE_LENGTH } from "#contract/values/review.ts";
import { type Block, plainText, type Span } from "#contract/values/structured-text.ts";
import { findStandard, locate } from "#engine/index.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { documents, findings } from "#schema/documents.ts";
import { changingFindings, documentsChanged } from "./events.ts";
import { standingRisk } from "./findings.ts";
import { loadParts, partAt } from "./parts.ts";
import { placesOf } from "./quotes.ts";
import { documentToDecide } from "./visibility.ts";

type Verdict = z.output<typeof documentEndpoints.decide.input>;
type OwnFinding = z.output<typeof documentEndpoints.addFinding.input>;

export async function decide(context: Context, { findingId, decision, rejection }: Verdict): Promise<void> {
  const { db, caller } = context;
  const [finding] = await db
    .select({ documentId: findings.documentId })
    .from(findings)
    .where(eq(findings.id, findingId));
  if (!finding) throw new Refusal(notice("record.notFound"));
  await changeFindings(context, finding.documentId, async () => {
    const isOpen = decision === "suspected";
    const [changed] = await db
      .update(findings)
      .set({
        decision,
        rejection: decision === "rejected" ? rejection : null,
        decidedById: isOpen ? null : caller.userId,
        decidedInId: isOpen ? null : caller.institutionId,
        decidedAt: isOpen ? null : new Date(),
      })
      .where(eq(findings.id, findingId))
      .returning();
    // A new analysis may have replaced the finding while this call waited for the document.
    if (!changed) throw new Refusal(notice("record.notFound"));
    await audit(
      context,
      "decision",
      notice(`audit.finding.${decision}`, { location: changed.location }),
      documentLink(changed.documentId),
    );
  });
}

/** A finding that a person raises is confirmed by that act. */
export function addFinding(context: Context, own: OwnFinding): Promise<{ findingId: string; part: number }> {
  const { db, caller } = context;
  return changeFindings(context, own.id, async () => {
    const standard = findStandard(own.standard);
    if (!standard) throw Refusal.ofField("standard", notice("finding.standardMissing"));
    const parts = await loadParts(db, own.id);
    const blocks = parts.flatMap((part) => part.blocks);
    const { start, end } = placeMeant(own, blocks);
    const location = locate(blocks, start);
    const added = await db
      .insert(findings)
      .values({
        documentId: own.id,
        part: partAt(parts, start),
        start,
        quote: plainText(blocks).slice(start, end),
        location,
        standard: standard.id,
        category: standard.category,
        risk: own.risk,
        reason: own.reason,
        suggestion: own.suggestion,
        source: "reviewer",
        decision: "confirmed",
        decidedById: caller.userId,
        decidedInId: caller.institutionId,
        decidedAt: new Date(),
      })
      .returning({ findingId: findings.id, part: findings.part });
    await audit(context, "decision", notice("audit.findingAdded", { location }), documentLink(own.id));
    return only(added);
  });
}

const MOST_PLACES_NAMED = 4;

function placeMeant({ quote, occurrence }: OwnFinding, blocks: readonly Block[]): Span {
  const refuse = (reason: Notice): Refusal => Refusal.ofField("quote", reason);
  if (quote.length < QUOTE_LENGTH.min) throw refuse(notice("finding.quoteShort", { least: QUOTE_LENGTH.min }));
  const places = placesOf(quote, plainText(blocks));
  if (places.length === 0) throw refuse(notice("finding.quoteAbsent"));
  const meant = places[places.length === 1 ? 0 : (occurrence ?? 0) - 1];
  if (meant) return meant;
  const named = places.slice(0, MOST_PLACES_NAMED).map(({ start }, index) => `${index + 1}: ${locate(blocks, start)}`);
  if (places.length > MOST_PLACES_NAMED) named.push("…");
  throw Refusal.ofField(
    "occurrence",
    notice("finding.quoteAmbiguous", { count: places.length, places: named.join("; ") }),
  );
}

/** Checks the right, holds the document, and keeps its risk in step with what `change` did. */
function changeFindings<T>(context: Context, documentId: string, change: () => Promise<T>): Promise<T> {
  const { db, caller } = context;
  return db.atomically(async () => {
    const document = await documentToDecide(db, caller, documentId);
    if (isPending(document.status)) throw new Refusal(notice("document.stillAnalysing"));
    await changingFindings.publish(context, document);
    const result = await change();
    const risk = await standingRisk(db, documentId, document.status);
    await db.update(documents).set({ risk }).where(eq(documents.id, documentId));
    await documentsChanged.publish(context, { documentIds: [documentId] });
    return result;
  });
}
