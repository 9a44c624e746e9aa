import { inArray } from "drizzle-orm";
import { isPending } from "#contract/common/findings.ts";
import { plainText } from "#contract/common/structured-text.ts";
import type { Finding, FindingComparison } from "#contract/review/documents/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { documents } from "#schema/review/documents.ts";
import { listFindings } from "./findings.ts";
import { loadParts } from "./parts.ts";
import { wordingOf } from "./quotes.ts";
import { resembles } from "./resemblance.ts";
import type { Document } from "./visibility.ts";

/** The share of a clause's pairs of characters that another must have, to count as the same clause reworded. */
const LEAST_LIKENESS = 0.5;

/**
 * What became of one document's findings in its revised text. Rejected ones are left out. The caller has checked
 * that the user may see both.
 */
export async function compareFindings(
  db: Database,
  original: Pick<Document, "id">,
  revised: Pick<Document, "id" | "status">,
): Promise<FindingComparison> {
  const earlier = await listFindings(db, original.id);
  const standing = earlier.filter(({ decision }) => decision !== "rejected");
  if (isPending(revised.status) || revised.status === "failed")
    return { gone: [], remaining: [], added: [], unverified: standing, isUnlike: false };

  const later = await listFindings(db, revised.id);
  const blocks = (await loadParts(db, revised.id)).flatMap((part) => part.blocks);
  const text = wordingOf(plainText(blocks));
  const kinds = await db
    .selectDistinct({ kind: documents.kind })
    .from(documents)
    .where(inArray(documents.id, [original.id, revised.id]));
  const originalText = plainText((await loadParts(db, original.id)).flatMap((part) => part.blocks));
  const faulted = earlier.map(({ quote }) => quote);
  const isUnlike = revised.status === "reviewed" && !resembles(originalText, text, faulted);
  // Under another law other rules run, so their silence does not show that a clause was mended.
  const isLikeForLike = revised.status === "reviewed" && kinds.length === 1 && !isUnlike;
  const successors = pairUp(earlier, later);
  const comparison: FindingComparison = { gone: [], remaining: [], added: [], unverified: [], isUnlike };

  for (const before of standing) {
    const after = successors.get(before) ?? null;
    // No rule raised a person's or the model's finding, so the rules' silence on a reworded clause says nothing about it.
    const needsPerson = (): boolean =>
      (before.source === "reviewer" || before.source === "model") &&
      blocks.some((block) => likeness(before.quote, block.text) >= LEAST_LIKENESS);
    if (after || text.includes(wordingOf(before.quote))) comparison.remaining.push({ before, after });
    else if (!isLikeForLike || needsPerson()) comparison.unverified.push(before);
    else comparison.gone.push(before);
  }

  const known = new Set(
    [...successors].flatMap(([before, after]) =>
      before.decision === "rejected" && after.decision === "confirmed" ? [] : [after],
    ),
  );
  comparison.added = later.filter((finding) => finding.decision !== "rejected" && !known.has(finding));
  return comparison;
}

/** Each earlier finding's counterpart: on the same words, or else on much the same words and in the same category. */
function pairUp(earlier: readonly Finding[], later: readonly Finding[]): Map<Finding, Finding> {
  const successors = new Map<Finding, Finding>();
  const free = new Map(later.map((finding) => [finding, wordingOf(finding.quote)]));

  function pair(before: Finding, after: Finding | undefined): void {
    if (!after) return;
    successors.set(before, after);
    free.delete(after);
  }

  for (const before of earlier) {
    const wording = wordingOf(before.quote);
    pair(before, [...free].find(([, each]) => each === wording)?.[0]);
  }
  for (const before of earlier) {
    if (successors.has(before) || before.decision === "rejected") continue;
    const [likest] = [...free.keys()]
      .filter(({ standard }) => standard.category === before.standard.category)
      .map((after) => ({ after, score: likeness(before.quote, after.quote) }))
      .filter(({ score }) => score >= LEAST_LIKENESS)
      .sort((a, b) => b.score - a.score);
    pair(before, likest?.after);
  }
  return successors;
}

function likeness(clause: string, other: string): number {
  const pairs = Array.from({ length: clause.length - 1 }, (_, index) => clause.slice(index, index + 2));
  return pairs.filter((pair) => other.includes(pair)).length / pairs.length;
}
