/** Issuing a task, changing it, and taking it back. */
import { and, count, desc, eq, isNotNull, notInArray, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { checkNotPassed } from "#api/oversight/work-orders/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { daysOf } from "#contract/common/periods.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { returnTaskEndpoints } from "#contract/reporting/returns/endpoints.ts";
import { returnTaskLink } from "#contract/reporting/returns/values.ts";
import { only } from "#platform/database/index.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { returnTasks, unitReturns } from "#schema/reporting/returns.ts";
import { returnToChange, type Task, taskToChange, taskToSee } from "./sides.ts";
import { type Addressed, deadlineOf, owedReturns, recordStep, tellUnits } from "./steps.ts";

type Input<Name extends keyof typeof returnTaskEndpoints> = z.output<(typeof returnTaskEndpoints)[Name]["input"]>;
type Choice = { id: string; name: string; parentId: string | null; isOwn: boolean };

export async function unitChoices({ db, caller }: Context, taskId?: string): Promise<Choice[]> {
  const task = taskId && (await taskToSee(db, caller, taskId));
  const taken = task && db.select({ id: unitReturns.unitId }).from(unitReturns).where(eq(unitReturns.taskId, task.id));
  const rows = await db
    .select({ id: institutions.id, name: institutions.name, parentId: institutions.parentId })
    .from(institutions)
    .where(
      and(isAtOrBeneath(institutions.id, caller.institutionId), taken ? notInArray(institutions.id, taken) : undefined),
    )
    .orderBy(sql`cardinality(${institutions.lineage})`, institutions.regionCode, institutions.name);
  return rows.map((row) => ({ ...row, isOwn: row.id === caller.institutionId }));
}

export function issueTask(context: Context, { reach, unitIds, goAhead, ...fields }: Input<"issue">): Promise<string> {
  const { db, caller } = context;
  return db.transaction(async () => {
    if (daysOf(fields.year, fields.quarter).from > dayOf(new Date()))
      throw Refusal.ofField("quarter", notice("return.quarterAhead"));
    checkNotPassed("dueOn", fields.dueOn);
    const choices = await unitChoices(context);
    const reached = choices.filter(
      ({ isOwn, parentId }) => (reach === "all" && !isOwn) || (reach === "direct" && parentId === caller.institutionId),
    );
    const units = new Set([...reached.map(({ id }) => id), ...namedAmong(choices, unitIds)]);
    if (units.size === 0) throw Refusal.ofField("unitIds", notice("return.unitsMissing"));
    if (!goAhead) await queryRepeat(context, fields, [...units]);

    const issuer = { issuerId: caller.institutionId, issuedById: caller.userId };
    const task = only(
      await db
        .insert(returnTasks)
        .values({ ...fields, ...issuer })
        .returning(),
    );
    await addUnits(context, task, [...units]);
    await audit(context, "change", notice("audit.returnTask.issued", { count: units.size }), returnTaskLink(task.id));
    return task.id;
  });
}

/** A unit that is asked twice for one quarter does the work twice, and may give two answers. */
async function queryRepeat(
  { db, caller }: Context,
  { year, quarter }: Pick<Task, "year" | "quarter">,
  unitIds: readonly string[],
): Promise<void> {
  await db.lock(`returns of ${caller.institutionId} ${year} ${quarter}`);
  const [earlier] = await db
    .select({ title: returnTasks.title, count: count() })
    .from(returnTasks)
    .innerJoin(unitReturns, eq(unitReturns.taskId, returnTasks.id))
    .where(
      and(
        eq(returnTasks.issuerId, caller.institutionId),
        eq(returnTasks.year, year),
        eq(returnTasks.quarter, quarter),
        isAnyOf(unitReturns.unitId, unitIds),
      ),
    )
    .groupBy(returnTasks.id)
    .orderBy(desc(count()))
    .limit(1);
  if (earlier) throw Refusal.ofField("goAhead", notice("return.sameQuarter", earlier));
}

export function changeTask(
  context: Context,
  { id, version, overwrite, unitIds, ...fields }: Input<"change">,
): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const before = await taskToChange(db, caller, id);
    if (version !== before.version && !overwrite) throw Refusal.ofField("overwrite", notice("return.taskChanged"));
    const added = namedAmong(await unitChoices(context), unitIds);
    if (fields.dueOn !== before.dueOn) checkNotPassed("dueOn", fields.dueOn);

    const changes = { ...fields, version: before.version + 1, remindedOn: null };
    await db.update(returnTasks).set(changes).where(eq(returnTasks.id, id));
    const task = { ...before, ...changes };
    const moved = (await owedReturns(db, id)).filter((each) => deadlineOf(task, each) !== deadlineOf(before, each));
    await tellUnits(context, task, moved, "moved");
    await addUnits(context, task, added);
    await audit(context, "change", notice("audit.returnTask.changed"), returnTaskLink(id));
  });
}

/** Only while no unit has put any work into it. */
export function removeTask(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const task = await taskToChange(db, caller, id);
    if ((await db.$count(unitReturns, and(eq(unitReturns.taskId, id), isNotNull(unitReturns.working)))) > 0)
      throw new Refusal(notice("return.begun"));
    await tellUnits(context, task, await owedReturns(db, id), "withdrawn");
    await db.delete(returnTasks).where(eq(returnTasks.id, id));
    await audit(context, "change", notice("audit.returnTask.removed", { title: task.title }));
  });
}

export function excuseUnit(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const found = await returnToChange(db, caller, id, "isSuperior");
    if (found.working) throw new Refusal(notice("return.begun"));
    await tellUnits(context, found.task, [found], "withdrawn");
    await db.delete(unitReturns).where(eq(unitReturns.id, id));
    const what = notice("audit.return.excused", { unit: found.unit.name });
    await audit(context, "change", what, returnTaskLink(found.taskId));
  });
}

function namedAmong(choices: readonly Choice[], unitIds: readonly string[]): readonly string[] {
  const allowed = new Set(choices.map(({ id }) => id));
  if (!unitIds.every((id) => allowed.has(id))) throw Refusal.ofField("unitIds", notice("return.unitOutside"));
  return unitIds;
}

async function addUnits(context: Context, task: Task, unitIds: readonly string[]): Promise<void> {
  const added = await context.db.execute<Addressed>(sql`insert into ${unitReturns} (task_id, unit_id)
    select ${task.id}, id from ${institutions} where ${isAnyOf(institutions.id, unitIds)}
    on conflict do nothing returning id, unit_id as "unitId", due_again_on as "dueAgainOn"`);
  await recordStep(context, added, "issued");
  await tellUnits(context, task, added, "issued");
}
