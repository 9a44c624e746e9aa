/** What the two sides do to a ledger. A step on measures only ever adds entries. */
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { bySeed, newSeed, taskToChange } from "#api/oversight/tasks/index.ts";
import { checkNotPassed } from "#api/oversight/work-orders/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { LedgerSample, ledgerEndpoints } from "#contract/oversight/ledgers/endpoints.ts";
import { type LedgerState, ledgerLink, STATES_OF } from "#contract/oversight/ledgers/values.ts";
import type { Database } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { ledgerEntries, ledgers } from "#schema/oversight/ledgers.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { askedIn, IS_OWED, measures } from "./measures.ts";
import { tellUnits } from "./reminders.ts";
import { ledgerToChange, ledgerToSee, ledgerToSupervise } from "./sides.ts";

type Input<Name extends keyof typeof ledgerEndpoints> = z.output<(typeof ledgerEndpoints)[Name]["input"]>;
type Found = { itemId: string; unitId: string; state: LedgerState };
type Said = Pick<typeof ledgerEntries.$inferInsert, "act" | "reason" | "doneOn" | "dueOn">;

function findMeasures(db: Database, which: SQL | undefined, order: SQL = sql`${measures.id}`): Promise<Found[]> {
  return db
    .select({ itemId: measures.id, unitId: measures.unitId, state: measures.state })
    .from(measures)
    .where(which)
    .orderBy(order);
}

async function addEntries({ db, caller }: Context, found: readonly Found[], said: Said): Promise<void> {
  const rows = found.map(({ itemId, unitId }) => ({ ...said, itemId, unitId, userId: caller.userId }));
  for (const batch of batchesOf(rows)) await db.insert(ledgerEntries).values(batch);
}

export function issueLedger(context: Context, { id, dueOn, note }: Input<"issue">): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const task = await taskToChange(db, caller, id);
    const [before] = await db.select().from(ledgers).where(eq(ledgers.taskId, id));
    const isNewDay = before?.dueOn !== dueOn;
    if (isNewDay) checkNotPassed("dueOn", dueOn);
    if ((await db.$count(sql`${measures}`, askedIn(id))) === 0) throw new Refusal(notice("ledger.noMeasures"));
    await db
      .insert(ledgers)
      .values({ taskId: id, dueOn, note })
      .onConflictDoUpdate({ target: ledgers.taskId, set: { dueOn, note } });
    if (isNewDay) await tellUnits(context, task, "issued");
    await audit(context, "change", notice("audit.ledgerIssued", { day: dueOn }), ledgerLink(id));
  });
}

export function answerMeasures(context: Context, input: Input<"answer">): Promise<{ recorded: number }> {
  const { db, caller } = context;
  const { id, itemIds, answer, reason, doneOn } = input;
  return db.transaction(async () => {
    const { shown, day } = await ledgerToChange(db, caller, id, ledgerToSee);
    if (doneOn > day) throw Refusal.ofField("doneOn", notice("ledger.dayAhead"));
    const isOwn = eq(measures.unitId, caller.institutionId);
    const found = await findMeasures(db, and(shown, isOwn, inArray(measures.id, itemIds)));
    if (found.length < new Set(itemIds).size) throw Refusal.ofField("itemIds", notice("ledger.notOwn"));
    await addEntries(context, found, { act: answer, reason, doneOn });
    await audit(context, "change", notice("audit.ledgerAnswered", { count: found.length }), ledgerLink(id));
    return { recorded: found.length };
  });
}

export function remindByHand(context: Context, id: string): Promise<{ reminded: number }> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const { task } = await ledgerToChange(db, caller, id, ledgerToSupervise);
    const count = await tellUnits(context, task, "reminded");
    if (count === 0) throw new Refusal(notice("ledger.nobodyToRemind"));
    await audit(context, "change", notice("audit.ledgerReminded", { count }), ledgerLink(id));
    return { reminded: count };
  });
}

/** Draws as a spot check does, from the "keep" answers that are neither drawn nor upheld yet. */
export function sampleKept(
  context: Context,
  { id, size, seed = newSeed() }: Input<"drawSample">,
): Promise<LedgerSample> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const { ledger, shown, day } = await ledgerToChange(db, caller, id, ledgerToSupervise);
    const kept = await findMeasures(db, and(shown, eq(measures.state, "keep")), bySeed(seed, measures.id));
    if (kept.length === 0) throw new Refusal(notice("ledger.nothingToSample"));
    const drawn = kept.slice(0, size);
    await addEntries(context, drawn, { act: "sampled" });
    const draw = { seed, population: kept.length, size: drawn.length };
    const sample = { ...draw, drawnOn: day };
    await db
      .update(ledgers)
      .set({ samples: [...ledger.samples, sample] })
      .where(eq(ledgers.taskId, id));
    await audit(context, "change", notice("audit.ledgerSampled", draw), ledgerLink(id));
    return sample;
  });
}

export function checkAnswers(context: Context, input: Input<"check">): Promise<{ recorded: number }> {
  const { db, caller } = context;
  const { id, itemIds, verdict, reason, dueOn } = input;
  return db.transaction(async () => {
    const { task, shown } = await ledgerToChange(db, caller, id, ledgerToSupervise);
    const isTicked = inArray(measures.id, itemIds);
    const found = await findMeasures(db, and(shown, isTicked, sql`not ${IS_OWED}`));
    if (found.length < new Set(itemIds).size) throw Refusal.ofField("itemIds", notice("ledger.notAnswered"));
    if (verdict === "upheld") {
      if (!found.every(({ state }) => STATES_OF.keep.some((kept) => kept === state)))
        throw Refusal.ofField("verdict", notice("ledger.notKept"));
      await addEntries(context, found, { act: verdict, reason });
    } else {
      if (!reason) throw Refusal.ofField("reason", notice("ledger.reasonMissing"));
      if (!dueOn) throw Refusal.ofField("dueOn", notice("form.badDay"));
      checkNotPassed("dueOn", dueOn);
      await addEntries(context, found, { act: verdict, reason, dueOn });
      await tellUnits(context, task, "sentBack", isTicked);
    }
    await audit(context, "change", notice("audit.ledgerChecked", { count: found.length }), ledgerLink(id));
    return { recorded: found.length };
  });
}

/** Refuses to let go of items that the ledger has entries about. `which` is a condition on `taskItems`. */
export async function keepAnswered(db: Database, which: SQL): Promise<void> {
  const items = db.select({ id: taskItems.id }).from(taskItems).where(which);
  if ((await db.$count(ledgerEntries, inArray(ledgerEntries.itemId, items))) > 0)
    throw new Refusal(notice("ledger.keepsRecord"));
}
