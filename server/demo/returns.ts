import { eq, sql } from "drizzle-orm";
import { membersOf } from "#api/identity/accounts/index.ts";
import { periodAt, quarterOfPeriod } from "#api/reporting/measure-counts/index.ts";
import { dayOf, daysAfter, startOfDay } from "#contract/common/calendar.ts";
import { daysOf } from "#contract/common/periods.ts";
import { api } from "#contract/index.ts";
import type { ReturnRecord, ReturnSummary } from "#contract/reporting/returns/endpoints.ts";
import { cellName, FILERS } from "#contract/reporting/returns/values.ts";
import { only } from "#platform/database/index.ts";
import { returnSteps, returnTasks, unitReturns } from "#schema/reporting/returns.ts";
import { type Acting, actAs } from "../direct-client.ts";
import type { World } from "./world.ts";

const { returns, returnTasks: tasks } = api;

/** The city has finished one quarter and is chasing the next, with a return in every state. The province has just begun. */
export async function addReturns(world: World): Promise<void> {
  const { reviewer, admin } = world.people;
  const { commerce, housing, county } = world.offices;
  const today = dayOf(new Date());

  const finished = await issue(reviewer, 3);
  for (const unit of finished.units) await reviewer.call(tasks.accept, await fileReturn(world, unit));
  await backdate(world, finished.id, 3);

  const current = await issue(reviewer, 2);
  const [accepted, ...others] = current.units.filter(
    ({ unitId }) => ![commerce.id, housing.id, county.id].includes(unitId),
  );
  const of = (id: string): ReturnSummary => only(current.units.filter(({ unitId }) => unitId === id));
  const sentBack = await fileReturn(world, of(commerce.id));
  await fileReturn(world, of(county.id), 2);
  for (const unit of others.slice(1)) await fileReturn(world, unit);
  if (accepted) await reviewer.call(tasks.accept, await fileReturn(world, accepted));
  await backdate(world, current.id, 2);
  await reviewer.call(tasks.sendBack, {
    ...sentBack,
    reason: "以局办公室名义印发的两件通知未计入增量政策措施，请核实后补报。",
    dueOn: daysAfter(today, 5),
  });
  await reviewer.call(tasks.remind, { id: current.id, returnId: of(housing.id).id });

  await issue(admin, 1);
}

/** For the quarter that many before the next. */
async function issue(issuer: Acting, ago: number): Promise<{ id: string; units: ReturnSummary[] }> {
  const period = quarterOfPeriod(periodAt(new Date()) + 1 - ago);
  const { id } = await issuer.call(tasks.issue, {
    ...period,
    title: `${period.year}年第${period.quarter}季度公平竞争审查情况季报`,
    note: "未在系统中审查的文件请一并计入，并在填报说明中注明。",
    dueOn: daysAfter(dayOf(new Date()), 14),
    reach: "all",
  });
  return { id, units: (await issuer.call(tasks.units, { id })).records };
}

/** Completes and submits a unit's return, with so many more drafts that it reviewed on paper. */
async function fileReturn(
  { services }: World,
  { id, unitId }: ReturnSummary,
  onPaper = 0,
): Promise<{ id: string; version: number }> {
  const filer = await actAs(services, only(await membersOf(services.platform.db, unitId, FILERS)));
  const read = (): Promise<ReturnRecord> => filer.call(returns.get, { id, pageSize: 200 });
  const { content, version } = await read();
  await filer.call(returns.saveFigures, {
    ...{ id, version, contact: filer.displayName },
    cells: {
      [cellName("newReviewed", 3)]: (content?.figures.newReviewed[3] ?? 0) + onPaper,
      [cellName("newReviewed", "total")]: "",
    },
    explanation: onPaper ? `另有${onPaper}件一般性文件为线下审查，已计入。` : "",
  });
  for (const row of content?.ledger.records.filter(({ documentType }) => !documentType) ?? [])
    await filer.call(returns.saveRow, { ...row, id, rowId: row.id, version, overwrite: true, documentType: 4 });
  await filer.call(returns.submit, await read());
  return read();
}

/** Moves a task back to the last day of its quarter, with a deadline that has passed. */
async function backdate({ services }: World, id: string, ago: number): Promise<void> {
  const { db } = services.platform;
  const { year, quarter } = quarterOfPeriod(periodAt(new Date()) + 1 - ago);
  const { to } = daysOf(year, quarter);
  const at = new Date(startOfDay(to).getTime() + 10 * 3600_000);
  const dueOn = daysAfter(to, 10) < dayOf(new Date()) ? daysAfter(to, 10) : to;
  const theirs = sql`select id from ${unitReturns} where task_id = ${id}`;
  await db.update(returnTasks).set({ dueOn, createdAt: at }).where(eq(returnTasks.id, id));
  await db
    .update(unitReturns)
    .set({ submittedAt: at, savedAt: at })
    .where(sql`${unitReturns.taskId} = ${id} and ${unitReturns.submittedAt} is not null`);
  await db
    .update(returnSteps)
    .set({ at: sql`${returnSteps.at} - (now() - ${at.toISOString()}::timestamptz)` })
    .where(sql`${returnSteps.returnId} in (${theirs})`);
}
