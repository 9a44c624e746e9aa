/** What the superior makes of a submitted return. */
import { eq } from "drizzle-orm";
import { checkNotPassed } from "#api/oversight/work-orders/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { isOwed } from "#contract/reporting/returns/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { returnTasks } from "#schema/reporting/returns.ts";
import { returnToChange } from "./sides.ts";
import { moveReturn, requireRead, tellUnits } from "./steps.ts";

type Read = { id: string; version: number };

export function accept(context: Context, { id, version }: Read): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const found = await returnToChange(db, caller, id, "isSuperior");
    if (found.state !== "submitted") throw new Refusal(notice("return.notSubmitted"));
    requireRead(found, version);
    await moveReturn(context, found, "accepted", {});
    await tellUnits(context, found.task, [found], "accepted");
  });
}

/** Also after it was accepted, since a mistake may come to light later. */
export function sendBack(
  context: Context,
  { id, version, reason, dueOn }: Read & { reason: string; dueOn: string },
): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const found = await returnToChange(db, caller, id, "isSuperior");
    if (isOwed(found.state)) throw new Refusal(notice("return.notSubmitted"));
    requireRead(found, version);
    checkNotPassed("dueOn", dueOn);
    if (dueOn < found.task.dueOn)
      throw Refusal.ofField("dueOn", notice("order.dayTooEarly", { day: found.task.dueOn }));
    await moveReturn(context, found, "sent-back", { dueAgainOn: dueOn, text: reason });
    await db.update(returnTasks).set({ remindedOn: null }).where(eq(returnTasks.id, found.taskId));
    await tellUnits(context, found.task, [{ ...found, dueAgainOn: dueOn }], "sent-back");
  });
}
