import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { saveReminderSettings } from "#api/common/messages/index.ts";
import { workHandedOver } from "#api/identity/accounts/index.ts";
import { sendReminders } from "#api/oversight/work-orders/index.ts";
import { dayOf, daysAfter, startOfDay } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { users } from "#schema/identity/accounts.ts";
import { uploadFile } from "#server/direct-client.ts";
import { bytesOf, LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { collect } from "../support/measures.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const product = useProduct();
const orders = api.workOrders;
const today = dayOf(new Date());
const inDays = (days) => daysAfter(today, days);

const MENDED = `测试市产业发展若干措施\n第一条 ${LAWFUL}`;
const HALF_MENDED = `${MENDED}\n第二条 ${NAMED_SUPPLIER}`;

let bureau, unit, reviewer, drafter, expert;
beforeEach(async () => {
  bureau = await product.institution({ name: "市场监管局" });
  unit = await product.institution({ name: "商务局", parentId: bureau.id });
  reviewer = await product.user(bureau, { roles: ["reviewer"] });
  expert = await product.user(bureau, { roles: ["expert"] });
  drafter = await product.user(unit);
});

const asked = () => ({ title: "整改", request: "请处理", unitId: unit.id, dueOn: inDays(10) });
const get = (user, id) => user.call(orders.get, { id });
const inbox = async (user, prefix = "message.") =>
  (await user.call(api.messages.list, {})).records.map(({ what }) => what.key).filter((key) => key.startsWith(prefix));

async function confirmed(owner, details = {}) {
  const { id: documentId, findings } = await reviewed(owner, policyText(), details);
  for (const { id } of findings) await owner.call(api.documents.decide, { findingId: id, decision: "confirmed" });
  return { documentId, findingIds: findings.map(({ id }) => id) };
}

async function issued(owner = reviewer, details = {}) {
  const subject = await confirmed(owner, details);
  return { ...subject, ...(await reviewer.call(orders.issue, { ...asked(), ...subject })) };
}

async function complaint(fields = {}) {
  const told = { wording: "有问题", receivedOn: today };
  return (await reviewer.call(orders.issueOnComplaint, { ...asked(), ...told, ...fields })).id;
}

async function answerWith(id, text) {
  const revisedFileId = await uploadFile(drafter, "修订.txt", text);
  await drafter.call(orders.answer, { id, handling: 1, text: "已修订", revisedFileId, noStateSecrets: true });
  const ids = [(await get(drafter, id)).revision.id];
  for await (const _ of drafter.stream(api.files.watchProgress, { ids }));
  return (await get(reviewer, id)).revision;
}

describe("what a unit or a change of stage cannot get round", () => {
  it("does not count a finding as gone when the revised text is reviewed as another kind", async () => {
    const { id } = await issued();
    const { id: revisedId, title } = await answerWith(id, MENDED);
    await drafter.call(api.documents.correct, { id: revisedId, title, stage: "draft", kind: "tender" });
    for await (const _ of drafter.stream(api.files.watchProgress, { ids: [revisedId] }));
    expect((await get(reviewer, id)).revision.ordered.map(({ fate }) => fate)).toEqual(["unverified", "unverified"]);
  });

  it("closes a third institution's measure to the unit when it is put back to a draft", async () => {
    const owner = await product.user(await product.institution({ parentId: bureau.id }));
    const { id, documentId } = await issued(owner, { stage: "in-force" });
    await drafter.call(orders.takeUp, { id });
    const { title } = await drafter.call(api.documents.record, { id: documentId });
    await owner.call(api.documents.correct, { id: documentId, title, stage: "draft" });
    await expectRefusal(drafter.call(api.documents.record, { id: documentId }), "record.notFound");
  });
});

describe("an order on findings", () => {
  it("goes to the unit, is sent back once, and is closed when the revised text is clean", async () => {
    const { id, documentId } = await issued();
    expect(await inbox(drafter)).toEqual(["message.order.issued"]);
    await expectRefusal(drafter.call(api.documents.record, { id: documentId }), "record.notFound");
    await drafter.call(orders.takeUp, { id });
    expect(await drafter.call(api.documents.record, { id: documentId })).toMatchObject({ canDecide: false });

    await expectRefusal(drafter.call(orders.answer, { id, handling: 1, text: "已改" }), "order.revisionMissing");
    const first = await answerWith(id, HALF_MENDED);
    expect(first.ordered.map(({ quote, fate }) => [quote, fate])).toEqual([
      [LOCAL_REWARD, "gone"],
      [NAMED_SUPPLIER, "remaining"],
    ]);
    expect(await inbox(reviewer, "message.order")).toEqual([
      "message.order.revisionAnalysed",
      "message.order.answered",
    ]);
    await expectRefusal(drafter.call(orders.answer, { id, handling: 2, text: "又答" }), "order.isAnswered");

    await expectRefusal(reviewer.call(orders.close, { id, version: 1, outcome: 4, text: "同意" }), "order.changed");
    await reviewer.call(orders.sendBack, { id, version: 1, overwrite: true, text: "仍有问题", dueOn: inDays(5) });
    expect(await get(drafter, id)).toMatchObject({ state: "open", handling: null, dueOn: inDays(5) });
    const second = await answerWith(id, MENDED);
    expect([second.ordered.map(({ fate }) => fate), second.others]).toEqual([["gone", "gone"], []]);

    await reviewer.call(orders.close, { id, version: (await get(reviewer, id)).version, outcome: 4, text: "已整改" });
    const closed = await get(drafter, id);
    expect(closed).toMatchObject({ state: "closed", handling: 1, outcome: 4, document: null });
    expect(closed.history.map(({ kind }) => kind)).toEqual([
      "issued",
      "taken",
      "answered",
      "sent-back",
      "answered",
      "closed",
    ]);
    expect((await get(reviewer, id)).revision.id).toBe(second.id);
    await expectRefusal(drafter.call(orders.addNote, { id, text: "补充" }), "order.isClosed");
  });

  it("cannot be made to look met by a unit that rejects its own findings", async () => {
    const { id, findingIds } = await issued(drafter, { stage: "in-force" });
    const reject = (findingId) =>
      drafter.call(api.documents.decide, { findingId, decision: "rejected", rejection: "无" });
    for (const findingId of findingIds) await reject(findingId);
    for (const { id: findingId } of (await answerWith(id, policyText())).others) await reject(findingId);
    const { revision, findings } = await get(reviewer, id);
    expect(findings.map(({ quote }) => quote)).toEqual([LOCAL_REWARD, NAMED_SUPPLIER]);
    expect(revision.ordered.map(({ fate }) => fate)).toEqual(["unverified", "unverified"]);
    expect(revision.others.map(({ quote }) => quote)).toEqual([LOCAL_REWARD, NAMED_SUPPLIER]);
  });

  it("holds only confirmed findings, each in one open order, for a unit at or beneath the issuer", async () => {
    const { id: documentId, findings } = await reviewed(reviewer);
    const issue = (fields = {}) =>
      reviewer.call(orders.issue, { ...asked(), documentId, findingIds: [findings[0].id], ...fields });
    await expectRefusal(issue(), "order.findingUnconfirmed");
    await reviewer.call(api.documents.decide, { findingId: findings[0].id, decision: "confirmed" });
    await expectRefusal(issue({ unitId: product.admin.institutionId }), "order.unitMissing");
    await expectRefusal(
      issue({ unitId: (await product.institution({ parentId: bureau.id })).id }),
      "order.unitUnstaffed",
    );
    await expectRefusal(issue({ ownerId: drafter.id }), "order.ownerMissing");
    await expectRefusal(issue({ dueOn: inDays(-1) }), "order.dayPassed");
    expect((await get(reviewer, (await issue()).id)).number).toBe(`${today.slice(0, 4)}-0001`);
    await expectRefusal(issue(), "order.findingTaken");
  });

  it("is closed to everyone without a part in it, and each side takes only its own steps", async () => {
    const { id } = await issued(drafter, { stage: "in-force" });
    const stranger = await product.user(await product.institution(), { roles: ["administrator"] });
    for (const user of [stranger, product.admin, expert, await product.user(unit), await product.user(bureau)]) {
      await expectRefusal(get(user, id), "record.notFound");
      await expectRefusal(user.call(orders.answer, { id, handling: 2, text: "废止" }), "record.notFound");
      expect((await user.call(orders.list, {})).total).toBe(0);
    }
    const unitHead = await product.user(unit, { roles: ["administrator"] });
    await expectRefusal(unitHead.call(orders.close, { id, version: 1, outcome: 3, text: "自行办结" }), "access.denied");
    await expectRefusal(reviewer.call(orders.answer, { id, handling: 2, text: "代答" }), "access.denied");
    expect((await drafter.call(orders.list, { show: "waiting", keyword: "商务" })).total).toBe(1);
    expect((await reviewer.call(orders.list, { show: "waiting" })).total).toBe(0);
  });

  it("opens its document to an asked expert, whose opinion the unit does not see", async () => {
    const { id, documentId } = await issued();
    await expectRefusal(
      reviewer.call(orders.askExpert, { id, expertId: drafter.id, text: "?" }),
      "order.expertMissing",
    );
    await reviewer.call(orders.askExpert, { id, expertId: expert.id, text: "是否违反？" });
    expect(await get(expert, id)).toMatchObject({ isWaitingForCaller: true, document: { id: documentId } });
    const fileId = await uploadFile(expert, "意见.txt", "详细意见");
    await expert.call(orders.giveOpinion, { id, text: "违反", fileIds: [fileId] });
    expect(String(await bytesOf(reviewer.download(orders.downloadAttachment, { id: fileId })))).toBe("详细意见");
    expect((await get(expert, id)).isWaitingForCaller).toBe(false);
    expect((await get(drafter, id)).history.map(({ kind }) => kind)).toEqual(["issued"]);
    await expectRefusal(drafter.download(orders.downloadAttachment, { id: fileId }), "record.notFound");
  });

  it("is not handed to someone who could not open it, where no other reviewer is left", async () => {
    await issued();
    const { id: fromUserId, institutionId } = reviewer;
    await product.db
      .update(users)
      .set({ hiddenMenus: ["/workOrder"] })
      .where(eq(users.institutionId, institutionId));
    const heir = await product.user({ id: institutionId });
    const handover = workHandedOver.publish(product.platform, { fromUserId, toUserId: heir.id, institutionId });
    await expect(handover).rejects.toMatchObject({ notice: { key: "user.successorNotReviewer" } });
  });

  it("goes with a leaver's work, on every side", async () => {
    const { id, documentId } = await issued();
    await drafter.call(orders.takeUp, { id });
    await reviewer.call(orders.askExpert, { id, expertId: expert.id, text: "是否违反？" });
    const heirs = [];
    for (const { id: fromUserId, institutionId, roles } of [reviewer, drafter, expert]) {
      const heir = await product.user({ id: institutionId }, { roles, displayName: `接任${roles}` });
      await workHandedOver.publish(product.platform, { fromUserId, toUserId: heir.id, institutionId });
      heirs.push(heir);
    }
    for (const heir of heirs) {
      expect(await get(heir, id)).toMatchObject({
        ownerName: "接任reviewer",
        handlerName: "接任drafter",
        document: { id: documentId },
      });
    }
    await expectRefusal(get(drafter, id), "record.notFound");
  });
});

describe("an order's evidence", () => {
  const fatesOf = ({ ordered }) => ordered.map(({ fate }) => fate);
  const seen = { version: 1, overwrite: true };

  it("cannot be removed by either side, while the order is open or after it", async () => {
    const { id, documentId } = await issued(drafter, { stage: "in-force" });
    const revised = await answerWith(id, MENDED);
    const own = await issued();
    for (const isClosed of [false, true]) {
      if (isClosed)
        for (const order of [{ id }, own])
          await reviewer.call(orders.close, { ...seen, id: order.id, outcome: 4, text: "办结" });
      await expectRefusal(drafter.call(api.files.remove, { id: documentId }), "order.keepsDocument");
      await expectRefusal(drafter.call(api.files.remove, revised), "order.keepsDocument");
      await expectRefusal(reviewer.call(api.files.remove, { id: own.documentId }), "order.keepsDocument");
    }
  });

  it("keeps a task and its document, and so stays in the task's report", async () => {
    const { id: itemId, taskId, documentId, findings } = await collect(reviewer, policyText(), { industry: "health" });
    await reviewer.call(api.documents.decide, { findingId: findings[0].id, decision: "confirmed" });
    const { id } = await reviewer.call(orders.issue, { ...asked(), documentId, findingIds: [findings[0].id] });
    await expectRefusal(reviewer.call(api.tasks.removeItem, { id: taskId, itemId }), "order.keepsDocument");
    for (const erasesDocuments of [false, true])
      await expectRefusal(reviewer.call(api.tasks.remove, { id: taskId, erasesDocuments }), "order.keepsTask");
    expect((await get(reviewer, id)).document.id).toBe(documentId);
    const report = await reviewer.call(api.reports.get, await reviewer.call(api.reports.create, { taskId }));
    expect(JSON.stringify(report)).toContain("共下发工单1件");
  });

  it("has each answer's own file and review, as they stood when the issuer judged it", async () => {
    const { id } = await issued();
    const sendBack = () => reviewer.call(orders.sendBack, { ...seen, id, text: "再改", dueOn: inDays(5) });
    const revisions = [await answerWith(id, HALF_MENDED)];
    await sendBack();
    revisions.push(await answerWith(id, MENDED));
    await sendBack();
    await drafter.call(orders.answer, { id, handling: 2, text: "改为废止" });
    await reviewer.call(orders.close, { ...seen, id, outcome: 4, text: "办结" });
    const closed = await get(reviewer, id);
    const answers = closed.history.filter(({ kind }) => kind === "answered");
    expect(closed.revision).toBeNull();
    expect(answers.map(({ revision }) => revision)).toEqual([...revisions, null]);

    const unitHead = await product.user(unit, { roles: ["administrator"] });
    for (const [index, text] of [HALF_MENDED, MENDED].entries()) {
      const { revisedFile } = answers[index];
      for (const user of [reviewer, drafter, unitHead])
        expect(String(await bytesOf(user.download(orders.downloadAttachment, revisedFile)))).toBe(text);
      await expectRefusal(expert.download(orders.downloadAttachment, revisedFile), "record.notFound");
    }

    const ids = [revisions[0].id];
    await drafter.call(api.documents.correct, { id: ids[0], title: "另一份", stage: "draft", kind: "tender" });
    for await (const _ of drafter.stream(api.files.watchProgress, { ids }));
    expect(await get(reviewer, id)).toEqual(closed);
  });

  it.each([
    ["a cover note", "关于报送整改情况的函\n我局已修订《测试市产业发展若干措施》，请审核。"],
    ["another measure", "机关食堂管理办法\n第一条 食堂工作日供应早餐和午餐，就餐人员应当刷卡，并自觉节约粮食。"],
  ])("does not take %s for the revised text", async (_, text) => {
    const revision = await answerWith((await issued()).id, text);
    expect([revision.isUnlike, fatesOf(revision)]).toEqual([true, ["unverified", "unverified"]]);
  });
});

describe("a complaint's deadlines", () => {
  it("bound the unit's, whether that is moved or set anew, until they are extended", async () => {
    const id = await complaint();
    const step = { id, version: 1, overwrite: true, ownerId: reviewer.id, text: "调整" };
    await expectRefusal(reviewer.call(orders.change, { ...step, dueOn: inDays(61) }), "order.extendFirst");
    await reviewer.call(orders.change, { ...step, dueOn: inDays(60) });
    await drafter.call(orders.answer, { id, handling: 4, text: "研究中" });
    await expectRefusal(reviewer.call(orders.sendBack, { ...step, dueOn: inDays(61) }), "order.extendFirst");
    await reviewer.call(orders.moveComplaint, { id, step: "extended", day: inDays(90), text: "局长批准" });
    await reviewer.call(orders.sendBack, { ...step, dueOn: inDays(61) });
    expect((await get(drafter, id)).dueOn).toBe(inDays(61));
  });

  it("let a complaint that was recorded late go out, but not be put off further", async () => {
    const step = { id: await complaint({ receivedOn: inDays(-70) }), version: 1, ownerId: reviewer.id };
    await expectRefusal(reviewer.call(orders.change, { ...step, dueOn: inDays(11) }), "order.extendFirst");
    await reviewer.call(orders.change, { ...step, dueOn: inDays(9) });
  });

  it("give sixty days from when its material is complete, which can be extended", async () => {
    await expectRefusal(complaint({ receivedOn: inDays(-55) }), "order.afterConclusion");
    const id = await complaint({ receivedOn: inDays(-5) });
    const move = async (step, day) => {
      await reviewer.call(orders.moveComplaint, { id, step, day, text: "说明" });
      return (await get(reviewer, id)).complaint;
    };
    expect(await move("completion-asked", inDays(9))).toMatchObject({ completeBy: inDays(9), concludeBy: inDays(55) });
    expect(await move("completed", today)).toMatchObject({ completeBy: null, concludeBy: inDays(60) });
    await expectRefusal(move("extended", inDays(60)), "order.dayTooEarly");
    expect(await move("extended", inDays(90))).toMatchObject({ concludeBy: inDays(90) });
  });
});

describe("reminders", () => {
  const runOn = (days, offsetMs = 0) => {
    const now = new Date(startOfDay(inDays(days)).getTime() + offsetMs);
    return Promise.all([sendReminders(product.platform, now), sendReminders(product.platform, now)]);
  };

  it("come once before and once after the deadline, by the day in Shanghai", async () => {
    const id = await complaint();
    await runOn(7, -1);
    expect(await inbox(drafter, "message.answer")).toEqual([]);
    await runOn(7);
    await runOn(11, -1);
    expect(await inbox(drafter, "message.answer")).toEqual(["message.answer.soon"]);
    await runOn(11);
    await drafter.call(orders.takeUp, { id });
    await runOn(30);
    expect(await inbox(drafter, "message.answer")).toEqual(["message.answer.overdue", "message.answer.soon"]);
    expect(await inbox(reviewer)).toEqual(["message.answer.overdue"]);
  });

  it("follow each user's settings, and stop for the unit once it has answered", async () => {
    await saveReminderSettings(product.db, drafter.id, { daysAhead: 0, repeatsWeekly: true });
    const id = await complaint();
    for (const days of [10, 11, 17, 18]) await runOn(days);
    await drafter.call(orders.answer, { id, handling: 2, text: "已废止" });
    await runOn(61);
    expect(await inbox(drafter, "message.answer")).toEqual(["message.answer.overdue", "message.answer.overdue"]);
    expect(await inbox(reviewer, "message.conclusion")).toEqual(["message.conclusion.overdue"]);
  });
});
