import { createHash } from "node:crypto";
import { eq } from "drizzle-orm";
import { expect, it } from "vitest";
import { sendReminders } from "#api/oversight/ledgers/reminders.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { ledgers } from "#schema/oversight/ledgers.ts";
import { cleanUp } from "../support/clean-up.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { inDays, tabsOf } from "../support/returns.ts";

const product = useProduct();

const todosOf = async (user) => (await user.call(api.todos.list, {})).records;
const expectFault = (call, field, key) =>
  expect(call).rejects.toMatchObject({ fields: { [field]: wordNotice({ key, params: {} }, "en") } });

it("asks each unit about its own measures alone, and only ever adds to the record", async () => {
  const { id, office, boss, first, second, measuresOf, say } = await cleanUp(product);
  await expectRefusal(first.call(api.ledgers.record, { id }), "record.notFound");
  await expectFault(boss.call(api.ledgers.issue, { id, dueOn: inDays(-1) }), "dueOn", "order.dayPassed");
  await boss.call(api.ledgers.issue, { id, dueOn: inDays(5) });
  expect(await product.toldTo(first)).toEqual(["message.ledger.issued"]);
  expect(await todosOf(first)).toMatchObject([{ kind: "answerLedger", documents: 3, dueOn: inDays(5) }]);
  expect(await boss.call(api.ledgers.record, { id })).toMatchObject({ counts: { all: 5, owed: 5 }, withoutUnit: 1 });
  expect(await first.call(api.ledgers.record, { id })).toMatchObject({ counts: { all: 3 }, withoutUnit: 0 });
  expect((await first.call(api.ledgers.list, {})).records).toMatchObject([{ id }]);

  const own = await measuresOf(first);
  const others = await measuresOf(second);
  expect(own.map(({ unitName, review }) => [unitName, review])).toEqual(Array(3).fill(["甲县", null]));
  expect(await measuresOf(first, { unitId: second.institutionId })).toEqual([]);
  for (const user of [first, boss])
    await expectFault(say(user, [own[0], others[0]], "keep"), "itemIds", "ledger.notOwn");
  await expectFault(say(first, own, "keep", { reason: " " }), "reason", "ledger.reasonMissing");
  await expectFault(say(first, own, "repeal", { doneOn: inDays(1) }), "doneOn", "ledger.dayAhead");
  for (const endpoint of [api.ledgers.units, api.ledgers.remind])
    await expectRefusal(second.call(endpoint, { id }), "access.denied");
  await expectRefusal(second.download(api.ledgers.exportDocuments, { id }), "record.notFound");
  const colleague = await product.user(office, { roles: ["reviewer"], filePermission: 1 });
  await expectRefusal(colleague.call(api.ledgers.measures, { id }), "record.notFound");
  expect((await colleague.call(api.ledgers.list, {})).total).toBe(0);

  expect(await say(first, own, "keep")).toEqual({ recorded: 3 });
  await say(first, [own[0]], "repeal", { reason: "=已发文废止", doneOn: "2025-06-01" });
  expect(await todosOf(first)).toEqual([]);
  expect(await measuresOf(boss, { state: "repeal" })).toMatchObject([
    { id: own[0].id, entries: [{ act: "keep" }, { act: "repeal", doneOn: "2025-06-01" }] },
  ]);
  await expectRefusal(boss.call(api.tasks.removeItem, { id, itemId: own[0].id }), "ledger.keepsRecord");
  await expectRefusal(boss.call(api.tasks.remove, { id }), "ledger.keepsRecord");

  const [ledger, byUnit, history] = Object.values(await tabsOf(first.download(api.ledgers.exportLedger, { id })));
  expect([ledger.length, history.length]).toEqual([4, 5]);
  expect(ledger.map((row) => row.slice(4, 7))).toContainEqual(["Repeal", "=已发文废止", "2025-06-01"]);
  expect(byUnit.slice(1)).toEqual([["甲县", "3", "2", "0", "1", "0", "0", "0"]]);
  const [list] = Object.values(await tabsOf(boss.download(api.ledgers.exportDocuments, { id })));
  expect(list.filter((row) => row[6] === "Duplicate")).toHaveLength(2);
  expect(list).toHaveLength(8);

  await boss.call(api.tasks.correctItem, {
    id,
    itemId: own[0].id,
    industry: "unclassified",
    unitId: second.institutionId,
  });
  expect((await measuresOf(second)).find((each) => each.id === own[0].id)).toMatchObject({
    state: "owed",
    entries: [],
  });
  await boss.call(api.tasks.setStatus, { id, status: "finished" });
  await expectRefusal(say(second, others, "keep"), "ledger.closed");
  expect(await todosOf(second)).toEqual([]);
});

it("shows who is late, samples what is kept, and gives the totals to the task's report", async () => {
  const { id, boss, first, second, measuresOf, say } = await cleanUp(product);
  await boss.call(api.ledgers.issue, { id, dueOn: inDays(0) });
  await expectRefusal(boss.call(api.ledgers.drawSample, { id, size: 1 }), "ledger.nothingToSample");
  const kept = await measuresOf(first);
  await say(first, kept, "keep");
  expect((await boss.call(api.ledgers.record, { id })).counts.late).toBe(0);
  await product.db
    .update(ledgers)
    .set({ dueOn: inDays(-1), remindedOn: null })
    .where(eq(ledgers.taskId, id));
  for (const _ of [1, 2]) {
    await sendReminders(product.platform, new Date());
    expect(await boss.call(api.ledgers.remind, { id })).toEqual({ reminded: 1 });
  }
  expect((await product.toldTo(second)).sort()).toEqual(
    ["issued", "overdue", "reminded"].map((key) => `message.ledger.${key}`),
  );
  expect(await product.toldTo(boss)).toContain("message.ledger.unitsLate");
  expect((await boss.call(api.ledgers.units, { id })).records).toMatchObject([
    { name: "乙县", counts: { late: 2 }, hasStaff: true },
    { name: "甲县", counts: { late: 0, keep: 3 } },
  ]);

  expect(await boss.call(api.ledgers.drawSample, { id, size: 2, seed: "7" })).toMatchObject({ population: 3, size: 2 });
  const rank = (each) => createHash("sha256").update(`7:${each.id}`).digest("hex");
  const drawn = kept.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1)).slice(0, 2);
  expect((await measuresOf(boss, { state: "sampled" })).map(rank).sort()).toEqual(drawn.map(rank));
  expect(await todosOf(boss)).toMatchObject([
    { kind: "chaseLedger", documents: 2 },
    { kind: "checkLedger", documents: 2 },
  ]);

  const check = (measure, fields) => boss.call(api.ledgers.check, { id, itemIds: [measure.id], ...fields });
  await expectFault(check((await measuresOf(second))[0], { verdict: "upheld" }), "itemIds", "ledger.notAnswered");
  await expectFault(check(drawn[0], { verdict: "sent-back", dueOn: inDays(3) }), "reason", "ledger.reasonMissing");
  await check(drawn[0], { verdict: "sent-back", reason: "第三条指定了供应商", dueOn: inDays(3) });
  await check(drawn[1], { verdict: "upheld" });
  expect(await todosOf(first)).toMatchObject([{ documents: 1, dueOn: inDays(3) }]);
  expect(await product.toldTo(first)).toContain("message.ledger.sentBack");

  const { passages } = await boss.call(api.reports.get, await boss.call(api.reports.create, { taskId: id }));
  expect(passages.map(({ text }) => text).join("")).toMatch(
    /列入2个单位的政策措施5件.*已提出清理意见2件，其中保留2件，修改0件，废止0件，已失效0件。尚未填报3件，其中1个单位的2件已逾期。从“保留”意见中随机抽取2件，经复核同意保留1件，退回后尚未重报1件。另有1件/,
  );
  await say(first, [drawn[0]], "keep");
  expect(await measuresOf(boss, { state: "sampled" })).toMatchObject([{ id: drawn[0].id }]);
});
