import { eq } from "drizzle-orm";
import { expect, it } from "vitest";
import { saveReminderSettings } from "#api/common/messages/index.ts";
import { sendReminders } from "#api/reporting/returns/reminders.ts";
import { startOfDay } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { auditEntries } from "#schema/common/audit-writer.ts";
import { users } from "#schema/identity/accounts.ts";
import { returnTasks } from "#schema/reporting/returns.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { beijing, inDays, issue, read, save, submit } from "../support/returns.ts";

const product = useProduct();
const { returns, returnTasks: tasks } = api;
const inbox = async (user) =>
  (await product.toldTo(user))
    .map((key) => key.replace("message.return.", ""))
    .filter((key) => !key.startsWith("message."));

it("is issued only downwards, for a quarter that has begun, and is closed to everyone else", async () => {
  const { boss, east, west } = await beijing(product);
  const stranger = await product.user(await product.institution(), { roles: ["reviewer"] });
  await expectRefusal(issue(boss, { unitIds: [stranger.institutionId] }), "return.unitOutside");
  await expectRefusal(issue(boss, { year: 2199 }), "return.quarterAhead");
  await expectRefusal(issue(boss, { dueOn: inDays(-1) }), "order.dayPassed");
  await expectRefusal(issue(stranger), "return.unitsMissing");

  const township = await product.institution({ parentId: east.institutionId, level: 4 });
  expect((await boss.call(tasks.get, await issue(boss, { reach: "direct" }))).units).toBe(3);
  const task = await issue(boss);
  const { records } = await boss.call(tasks.units, task);
  expect(records.filter(({ isStaffed }) => !isStaffed)).toMatchObject([{ unitId: township.id }]);

  const id = task.of(east);
  const bossesDrafter = await product.user({ id: boss.institutionId });
  for (const user of [west, stranger, bossesDrafter, product.admin])
    await expectRefusal(read(user, id), "record.notFound");
  for (const call of [tasks.get, tasks.units, tasks.rollUp, tasks.remind, tasks.remove, tasks.choices])
    await expectRefusal(stranger.call(call, task), "record.notFound");
  await expectRefusal(save(boss, id, {}), "access.denied");
  await submit(east, id);
  const eastsReviewer = await product.user({ id: east.institutionId }, { roles: ["reviewer"] });
  await expectRefusal(eastsReviewer.call(tasks.accept, await read(east, id)), "access.denied");
  await expectRefusal(save(east, id, {}), "return.notOwed");
});

it("refuses the second of two who save at once, and a verdict on a version that was not read", async () => {
  const { boss, east } = await beijing(product);
  const colleague = await product.user({ id: east.institutionId });
  const id = (await issue(boss)).of(east);
  const typed = (count) => ({ id, version: 1, cells: { "newReviewed-1": count, "newReviewed-total": "" } });
  const both = await Promise.allSettled([
    east.call(returns.saveFigures, typed(1)),
    colleague.call(returns.saveFigures, typed(2)),
  ]);
  expect(both.filter(({ reason }) => reason)).toMatchObject([
    { reason: { fields: { overwrite: expect.any(String) } } },
  ]);
  await colleague.call(returns.saveFigures, { ...typed(3), overwrite: true });
  await colleague.call(returns.saveFigures, typed(3));
  await expect(save(east, id, { "newReviewed-2": "1.5" })).rejects.toMatchObject({
    fields: { "newReviewed-2": expect.stringContaining("New measures reviewed / Normative document: “1.5”") },
  });
  await expectRefusal(east.call(returns.submit, { id, version: 2 }), "return.changedSinceRead");

  await submit(east, id);
  const first = await read(boss, id);
  expect(first.content.figures.newReviewed.total).toBe(3);
  await boss.call(tasks.sendBack, { ...first, reason: "请核实", dueOn: inDays(20) });
  await expectRefusal(boss.call(tasks.accept, first), "return.notSubmitted");
  await submit(east, id);
  await expectRefusal(boss.call(tasks.accept, first), "return.changedSinceRead");
  await boss.call(tasks.accept, await read(boss, id));

  const { history, dueOn } = await read(east, id);
  expect(dueOn).toBe(inDays(20));
  expect(history.map(({ step }) => step)).toEqual(["accepted", "submitted", "sent-back", "submitted", "issued"]);
  expect([await inbox(east), await inbox(boss)]).toEqual([
    ["issued", "sent-back", "accepted"],
    ["submitted", "submitted"],
  ]);
  const logged = await product.db.select().from(auditEntries).where(eq(auditEntries.userId, boss.id));
  expect(logged.map(({ what }) => what.key).toSorted()).toEqual([
    "audit.return.accepted",
    "audit.return.sent-back",
    "audit.returnTask.issued",
  ]);
});

it("is changed, widened and taken back, but never with a unit's work in it", async () => {
  const { boss, east, west } = await beijing(product);
  const task = await issue(boss, { reach: "named", unitIds: [east.institutionId] });
  const change = { id: task.id, version: 1, title: "新名称", dueOn: inDays(3), unitIds: [west.institutionId] };
  await boss.call(tasks.change, change);
  await expectRefusal(boss.call(tasks.change, change), "return.taskChanged");
  await boss.call(tasks.excuse, (await west.call(returns.list, {})).records[0]);
  expect([await inbox(east), await inbox(west)]).toEqual([
    ["issued", "moved"],
    ["issued", "withdrawn"],
  ]);

  await save(east, task.of(east), {});
  await expectRefusal(boss.call(tasks.excuse, { id: task.of(east) }), "return.begun");
  await expectRefusal(boss.call(tasks.remove, task), "return.begun");
  await boss.call(tasks.remove, await issue(boss));
  expect((await boss.call(tasks.list, {})).records).toMatchObject([{ title: "新名称", units: 1 }]);
});

it("reminds by each user's settings, shows who is late, and chases a unit once a day", async () => {
  const { boss, bureau, east, west } = await beijing(product);
  await saveReminderSettings(product.db, west.id, { daysAhead: 0, repeatsWeekly: true });
  const task = await issue(boss);
  await submit(bureau, task.of(bureau));
  const successor = await product.user({ id: boss.institutionId }, { roles: ["reviewer"] });
  for (const days of [6, 7, 7, 10, 11, 12, 18]) {
    if (days === 18) await product.db.update(users).set({ isDisabled: true }).where(eq(users.id, boss.id));
    await sendReminders(product.platform, startOfDay(inDays(days)));
  }
  expect(await Promise.all([bureau, east, west, boss, successor].map(inbox))).toEqual([
    ["issued"],
    ["issued", "soon", "overdue"],
    ["issued", "overdue", "overdue"],
    ["submitted", "unitsLate"],
    ["unitsLate"],
  ]);

  const moveDeadline = (days) =>
    product.db
      .update(returnTasks)
      .set({ dueOn: inDays(days) })
      .where(eq(returnTasks.id, task.id));
  await moveDeadline(0);
  expect((await successor.call(tasks.get, task)).counts.late).toBe(0);
  await moveDeadline(-2);
  expect((await successor.call(tasks.get, task)).counts).toEqual({
    open: 2,
    late: 2,
    submitted: 1,
    accepted: 0,
    "sent-back": 0,
  });
  expect((await successor.call(tasks.units, { ...task, standing: "late" })).records).toMatchObject([
    { unitName: "东城区局", daysLate: 2 },
    { unitName: "西城区局", daysLate: 2 },
  ]);
  expect(await successor.call(tasks.remind, { ...task, returnId: task.of(east) })).toEqual({ reminded: 1 });
  expect(await successor.call(tasks.remind, task)).toEqual({ reminded: 1 });
  await expectRefusal(successor.call(tasks.remind, task), "return.nobodyToRemind");
});
