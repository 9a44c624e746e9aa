/** Accepting, editing, keeping and undoing, for one finding or for a whole problem. */
import { and, eq, inArray, sql } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { countCopies } from "#api/identity/trials/index.ts";
import { hasResult, localRulesFor, tenderOptionsFor } from "#api/review/documents/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { mendingLink } from "#contract/review/mending/values.ts";
import type { Database } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { clauseEdits, findingAnswers } from "#schema/review/mending.ts";
import { type Clause, type Draft, type Item, isDoubtful, loadDraft, nextWaiting, offerOf, versionOf } from "./draft.ts";
import { unbroken } from "./mended-text.ts";
import { runApart } from "./sandbox.ts";

type Target = { id: string; target: string; version: string };
type Next = { nextId: string | null };

export function refuseUnlessOpen({ document, successorId }: Draft): void {
  if (!hasResult(document)) throw new Refusal(notice("document.unreviewed"));
  if (successorId) throw new Refusal(notice("mending.finished"));
}

/** Runs `change` on the findings that the caller saw. It gives those that it answered. */
function answer(context: Context, seen: Target, change: (items: Item[]) => Promise<Item[]>): Promise<Item[]> {
  return context.db.transaction(async () => {
    const draft = await loadDraft(context, seen.id);
    refuseUnlessOpen(draft);
    const items =
      draft.problems.find(({ key }) => key === seen.target)?.items ??
      draft.items.filter(({ finding }) => finding.id === seen.target);
    if (items.length === 0 || versionOf(items) !== seen.version) throw new Refusal(notice("mending.changed"));
    const changed = await change(items);
    await audit(context, "change", notice("audit.findingsAnswered", { count: changed.length }), mendingLink(seen.id));
    return changed;
  });
}

/** Of a whole problem it takes only the rewrites that undo no other edit. The other findings stay open. */
export async function accept(context: Context, seen: Target): Promise<Next> {
  const accepted = await answer(context, seen, async (items) => {
    const taken = items.filter((item) => {
      const offer = offerOf(item);
      if (item.clause && offer !== null) item.clause.wording = offer;
      return offer !== null;
    });
    if (taken.length === 0) throw new Refusal(notice("mending.noOffer"));
    await saveEdits(context.db, seen.id, taken);
    return taken;
  });
  return goOn(await check(context, seen.id), accepted);
}

export async function edit(context: Context, { wording: typed, ...seen }: Target & { wording: string }): Promise<void> {
  await answer(context, seen, async (items) => {
    const clause = items.length === 1 ? items[0]?.clause : undefined;
    if (!clause) throw new Refusal(notice("mending.notInText"));
    const visible = (text: string): string => text.replace(/[\s\p{Cf}]/gu, "");
    if (visible(typed) === visible(clause.original)) throw Refusal.ofField("wording", notice("mending.unchanged"));
    clause.wording = unbroken(typed);
    await saveEdits(context.db, seen.id, items);
    return items;
  });
  await check(context, seen.id);
}

export async function keep(context: Context, { reason, ...seen }: Target & { reason: string }): Promise<Next> {
  const kept = await answer(context, seen, async (items) => {
    const open = items.filter((item) => item.answer === "open");
    if (open.length === 0) throw new Refusal(notice("mending.changed"));
    await countCopies(context, { reason }, open.length);
    await saveAnswers(
      context.db,
      seen.id,
      open.map(({ key }) => ({ key, reason })),
    );
    return open;
  });
  return goOn(await loadDraft(context, seen.id), kept);
}

/** Undoing an edit restores the whole clause, and so opens again each finding that was adopted in it. */
export async function undo(context: Context, seen: Target): Promise<void> {
  const { db } = context;
  await answer(context, seen, async (items) => {
    // A whole problem's undoing leaves alone a clause that also holds an edit for another problem.
    const own = new Set(items);
    const isOwn = (clause: Clause): boolean => clause.items.every((each) => own.has(each) || each.answer !== "adopted");
    const restored = clausesIn(items.filter(({ answer }) => answer === "adopted")).filter(
      (clause) => items.length === 1 || isOwn(clause),
    );
    const reopened = [
      ...items.filter(({ answer }) => answer === "kept"),
      ...restored.flatMap((clause) => clause.items.filter(({ answer }) => answer === "adopted")),
    ];
    await removeEdits(db, seen.id, restored);
    for (const keys of batchesOf(reopened.map(({ key }) => key)))
      await db
        .delete(findingAnswers)
        .where(and(eq(findingAnswers.documentId, seen.id), inArray(findingAnswers.key, keys)));
    return reopened;
  });
}

function goOn({ items }: Draft, answered: readonly Item[]): Next {
  const keys = new Set(answered.map(({ key }) => key));
  const own = items.filter(({ key }) => keys.has(key));
  return { nextId: (own.find(isDoubtful) ?? nextWaiting(items, own[0]))?.finding.id ?? null };
}

function clausesIn(items: readonly Item[]): Clause[] {
  return [...new Set(items.flatMap(({ clause }) => clause ?? []))];
}

async function saveEdits(db: Database, documentId: string, items: readonly Item[]): Promise<void> {
  const clauses = clausesIn(items);
  await removeEdits(db, documentId, clauses);
  for (const batch of batchesOf(clauses))
    await db
      .insert(clauseEdits)
      .values(batch.map(({ start, original, wording }) => ({ documentId, start, original, wording })));
  await saveAnswers(
    db,
    documentId,
    items.map(({ key }) => ({ key, reason: null })),
  );
}

async function removeEdits(db: Database, documentId: string, clauses: readonly Clause[]): Promise<void> {
  const ofDocument = eq(clauseEdits.documentId, documentId);
  const stored = await db.select({ start: clauseEdits.start }).from(clauseEdits).where(ofDocument);
  const inside = stored
    .map(({ start }) => start)
    .filter((at) => clauses.some(({ start, original }) => start <= at && at < start + original.length));
  for (const starts of batchesOf(inside))
    await db.delete(clauseEdits).where(and(ofDocument, inArray(clauseEdits.start, starts)));
}

export async function saveAnswers(
  db: Database,
  documentId: string,
  answers: readonly { key: string; reason: string | null }[],
): Promise<void> {
  for (const batch of batchesOf(answers))
    await db
      .insert(findingAnswers)
      .values(batch.map(({ key, reason }) => ({ documentId, key, reason })))
      .onConflictDoUpdate({
        target: [findingAnswers.documentId, findingAnswers.key],
        set: { reason: sql`excluded.reason` },
      });
}

/**
 * Reviews the whole text as it now stands, since a clause is read with its lead-in. It runs after the edit is saved and
 * holds nothing meanwhile. If it fails, the edit shows as unchecked.
 */
async function check(context: Context, id: string): Promise<Draft> {
  const { db } = context;
  const draft = await loadDraft(context, id);
  const { document, blocks, edited } = draft;
  if (edited.every(({ wording }) => wording === "")) return draft;
  const result = await runApart(context, {
    job: "check",
    blocks,
    edits: edited.map(({ start, original, wording }) => ({ start, original, wording })),
    options: { ...(await tenderOptionsFor(db, document)), kind: document.kind ?? undefined },
    localRules: await localRulesFor(db, document.institutionId),
  });
  if (!result || !("flags" in result)) return draft;
  const checked = edited.flatMap((clause, index) => {
    const flags = result.flags[index] ?? null;
    const isNews = clause.wording !== "" && JSON.stringify(flags) !== JSON.stringify(clause.flags);
    clause.flags = flags;
    return isNews ? { start: clause.start, wording: clause.wording, flags } : [];
  });
  await db
    .update(clauseEdits)
    .set({ flags: sql`checked.flags` })
    .from(
      sql`jsonb_to_recordset(${JSON.stringify(checked)}::text::jsonb) as checked(start integer, wording text, flags jsonb)`,
    )
    .where(
      and(
        eq(clauseEdits.documentId, id),
        sql`${clauseEdits.start} = checked.start and ${clauseEdits.wording} = checked.wording`,
      ),
    );
  return draft;
}
