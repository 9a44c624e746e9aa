import { setImmediate } from "node:timers/promises";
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
  const successors = await pairUp(earlier, later);
  const isByPerson = ({ source }: Finding): boolean => source === "reviewer" || source === "model";
  const likestBlock = likestAmong(standing.some(isByPerson) ? blocks : [], (block) => block.text);
  const comparison: FindingComparison = { gone: [], remaining: [], added: [], unverified: [], isUnlike };

  for (const [index, before] of standing.entries()) {
    await pauseAt(index);
    const after = successors.get(before) ?? null;
    // No rule raised a person's or the model's finding, so the rules' silence on a reworded clause says nothing about it.
    const needsPerson = (): boolean => isByPerson(before) && likestBlock(before.quote) !== undefined;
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
async function pairUp(earlier: readonly Finding[], later: readonly Finding[]): Promise<Map<Finding, Finding>> {
  const successors = new Map<Finding, Finding>();
  const byWording = new Map<string, Finding[]>();
  for (const finding of later) append(byWording, wordingOf(finding.quote), finding);
  for (const before of earlier) {
    const after = byWording.get(wordingOf(before.quote))?.shift();
    if (after) successors.set(before, after);
  }

  const taken = new Set(successors.values());
  const likest = likestAmong(
    later.filter((finding) => !taken.has(finding)),
    ({ quote }) => quote,
  );
  for (const [index, before] of earlier.entries()) {
    if (successors.has(before) || before.decision === "rejected") continue;
    await pauseAt(index);
    const after = likest(
      before.quote,
      (each) => !taken.has(each) && each.standard.category === before.standard.category,
    );
    if (!after) continue;
    successors.set(before, after);
    taken.add(after);
  }
  return successors;
}

/** Indexes the items by their pairs of characters, and finds the first that has most of a clause's, if it has enough. */
function likestAmong<Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
): (clause: string, isOpen?: (item: Item) => boolean) => Item | undefined {
  const holders = new Map<string, number[]>();
  for (const [index, item] of items.entries())
    for (const pair of new Set(pairsOf(textOf(item)))) append(holders, pair, index);
  return (clause, isOpen = () => true) => {
    const pairs = pairsOf(clause);
    const shared = new Uint32Array(items.length);
    for (const pair of pairs) for (const index of holders.get(pair) ?? []) shared[index] = (shared[index] ?? 0) + 1;
    let most = Math.max(1, Math.ceil(pairs.length * LEAST_LIKENESS)) - 1;
    let likest: Item | undefined;
    items.forEach((item, index) => {
      const count = shared[index] ?? 0;
      if (count > most && isOpen(item)) [most, likest] = [count, item];
    });
    return likest;
  };
}

function pairsOf(text: string): string[] {
  return Array.from({ length: text.length - 1 }, (_, index) => text.slice(index, index + 2));
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  lists.get(key)?.push(value) ?? lists.set(key, [value]);
}

/** Lets other requests be answered in the middle of a long comparison. */
async function pauseAt(index: number): Promise<void> {
  if (index % 100 === 0) await setImmediate();
}
