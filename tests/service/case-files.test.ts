import { eq, sql } from "drizzle-orm";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { deadlineAfter, enteredHolidays } from "#api/common/working-days/index.ts";
import { holidayTodos, remindOfMissingYears } from "#api/oversight/administration/holiday-reminders.ts";
import { remindOfCases } from "#api/review/submissions/reminders.ts";
import { dayOf, daysAfter, startOfDay } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { workingDays } from "#engine/tender/working-days.ts";
import { measures } from "#schema/reporting/measure-counts.ts";
import { uploadFile } from "#server/direct-client.ts";
import { bytesOf, LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { revise, untilAnalysed } from "../support/measures.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { decide, findingsOf, issueLetter, reviewOffices, submit, textOf } from "../support/reviewing.ts";

const product = useProduct();
const { submissions: cases } = api;
const TODAY = dayOf(new Date());
const YEAR = TODAY.slice(0, 4);
const CLEAN = policyText().replace(LOCAL_REWARD, LAWFUL).replace(NAMED_SUPPLIER, "市商务局提供政策咨询。");

const caseOf = async (user, documentId) => (await user.call(cases.ofDocument, { documentId })).cases[0];
const attached = async (user, kind, name, text = name) => ({
  kind,
  fileId: await uploadFile(user, name, Buffer.from(text)),
});
const textIn = (bytes) => textOf(Promise.resolve({ content: [bytes] }));
async function confirmAll(user, id) {
  for (const finding of await findingsOf(user, id))
    await decide(user, finding, "confirmed", { version: finding.version });
}

describe("a case", () => {
  let offices, drafter, reviewer, second, stranger;
  beforeAll(async () => {
    offices = await reviewOffices(product);
    ({ drafter, reviewer } = offices);
    second = await product.user(offices.regulator, { displayName: "另一审查员", roles: ["reviewer"] });
    stranger = product.admin;
  });

  it("holds every version under one number, stays open until the revision is checked, and ends as a ZIP", async () => {
    const { id: first } = await reviewed(drafter);
    const sending = { documentId: first, reviewerId: offices.regulator.id, firstOpinion: "已初审" };
    await expectRefusal(drafter.call(cases.submit, sending), "submission.explanationMissing");
    const attachments = [await attached(drafter, "explanation", "说明.txt", LOCAL_REWARD)];
    const { id } = await drafter.call(cases.submit, { ...sending, attachments });
    expect((await drafter.call(api.files.listOwn, {})).total).toBe(1);
    const opened = await caseOf(reviewer, first);
    const { day: deadline } = await deadlineAfter(product.db, TODAY, 10);
    expect(opened.current).toMatchObject({ receiptNumber: `${YEAR}-0001`, handler: null, deadline });
    await expectRefusal(stranger.download(cases.downloadAttachment, opened.attachments[0]), "record.notFound");

    await expectRefusal(reviewer.call(cases.arrange, { id, handlerId: drafter.id }), "case.handlerMissing");
    await reviewer.call(cases.arrange, { id, handlerId: second.id });
    await expectRefusal(second.call(cases.sendBack, { id }), "submission.lackMissing");
    await expectRefusal(
      second.call(cases.sendBack, { id, answer: "缺", replyBy: "2020-01-01" }),
      "case.deadlinePassed",
    );
    const replyBy = daysAfter(TODAY, 9);
    await second.call(cases.sendBack, { id, lacking: ["basis"], replyBy });
    expect((await caseOf(drafter, first)).current).toMatchObject({ state: "returned", deadline: replyBy });
    await remindOfCases(product.platform, startOfDay(replyBy, 1));
    for (const user of [drafter, second]) expect(await product.toldTo(user)).toContain("message.case.reply.overdue");

    const again = await drafter.call(cases.submit, { documentId: first });
    await second.call(cases.findComplete, again);
    await confirmAll(second, first);
    await issueLetter(second, first, "revise");
    const { caseId, state } = (await caseOf(drafter, first)).current;
    expect(state).toBe("revising");
    await expectRefusal(reviewer.download(cases.downloadCase, { caseId }), "case.stillOpen");

    const revised = await revise(drafter, first, CLEAN);
    await drafter.call(cases.withdraw, await drafter.call(cases.submit, { documentId: revised }));
    expect((await reviewer.call(cases.list, { byCase: true })).records).toMatchObject([{ state: "revising" }]);
    const adoption = await attached(drafter, "adoption", "采纳情况.txt");
    const last = await drafter.call(cases.submit, { documentId: revised, attachments: [adoption] });
    await second.call(cases.conclude, { ...last, conclusion: "compliant", answer: "修改到位" });
    expect((await reviewer.call(cases.list, { byCase: true, keyword: `${YEAR}-0001` })).records).toMatchObject([
      { state: "closed", revision: 2, handler: "另一审查员", deadline: null },
    ]);

    await expectRefusal(stranger.download(cases.downloadCase, { caseId }), "record.notFound");
    const zip = unzipSync(await bytesOf(reviewer.download(cases.downloadCase, { caseId })));
    expect(Object.keys(zip).map((path) => path.replace(/草案 .*/, "草案"))).toEqual([
      "办理记录.pdf",
      ...["草案", "起草说明 说明.txt", "审查表.pdf"].map((name) => `第1稿/${name}`),
      ...["建议函", "审批单"].map((name) => `第1稿/${name} 公审函〔${YEAR}〕1号.pdf`),
      ...["草案", "采纳情况 采纳情况.txt", "起草说明 说明.txt", "审查表.pdf"].map((name) => `第2稿/${name}`),
    ]);
    expect(Buffer.from(zip["第2稿/起草说明 说明.txt"]).toString()).toBe(LOCAL_REWARD);
    expect((await textIn(zip["办理记录.pdf"])).replace(/\s/g, "")).toMatch(
      /送审第1稿.*指定承办人.*退回第1稿.*制定依据.*齐备.*修改后出台.*撤回第2稿.*修改到位.*已初审/,
    );
  });

  it("has only one version awaiting review, and erases a withdrawn one with its attachments", async () => {
    const { id: first } = await reviewed(drafter);
    const later = await revise(drafter, first, CLEAN);
    await submit(drafter, first, offices.regulator);
    await expectRefusal(submit(drafter, later, { id: stranger.institutionId }), "case.anotherAwaits");
    const attachments = [await attached(drafter, "other", "误传.txt")];
    const sent = await drafter.call(cases.submit, { documentId: later, attachments });
    expect((await reviewer.call(cases.list, { status: "awaiting" })).records).toMatchObject([{ documentId: later }]);
    await expectRefusal(submit(drafter, first, offices.regulator), "case.olderVersion");

    const wrong = { id: attachments[0].fileId };
    await drafter.call(cases.withdraw, sent);
    await drafter.call(cases.withdraw, await drafter.call(cases.submit, { documentId: later, leftOut: [wrong.id] }));
    const kept = await submit(drafter, later, offices.regulator);
    expect((await caseOf(reviewer, later)).attachments).toEqual([]);
    await expectRefusal(reviewer.download(cases.downloadAttachment, wrong), "record.notFound");
    await drafter.call(cases.withdraw, kept);
    await drafter.call(api.files.remove, { id: later });
    await expectRefusal(drafter.download(cases.downloadAttachment, wrong), "record.notFound");
  });

  it("that came on paper names its unit on the papers, and can be discontinued", async () => {
    const fileId = await uploadFile(reviewer, "来文.txt", Buffer.from(policyText()));
    const paper = { fileId, noStateSecrets: true, drafter: "测试商务局" };
    await expectRefusal(drafter.call(cases.register, paper), "access.denied");
    await expectRefusal(
      reviewer.call(cases.register, { ...paper, receivedOn: daysAfter(TODAY, 1) }),
      "case.receivedLater",
    );
    const { id, documentId, receiptNumber } = await reviewer.call(cases.register, paper);
    expect(receiptNumber).toBe(`${YEAR}-0003`);
    await untilAnalysed(reviewer, documentId);
    await expectRefusal(reviewer.call(cases.stop, { id, reason: "不办了" }), "case.moved");
    const countedFor = async () =>
      (await product.db.select().from(measures).where(eq(measures.id, documentId)))[0].institutionId;
    expect(await countedFor()).toBe(offices.bureau.id);
    await reviewer.call(cases.arrange, { id, drafter: "=测试文旅局" });
    expect(await countedFor()).toBe(offices.regulator.id);
    await confirmAll(reviewer, documentId);
    await reviewer.call(cases.conclude, { id, conclusion: "revise", answer: "请修改" });
    expect(await textOf(reviewer.download(api.papers.reviewForm, { documentId }))).toMatch(/起草单位\s*=测试文旅局/);

    await reviewer.call(cases.arrange, { id, handlerId: second.id });
    const revised = await revise(second, documentId, CLEAN);
    const again = await second.call(cases.submit, { documentId: revised });
    await second.call(cases.sendBack, { ...again, lacking: ["explanation"] });
    await second.call(cases.stop, { ...again, reason: "逾期未补正" });
    const register = await textOf(reviewer.download(cases.exportRegister, { state: "stopped" }));
    expect(register).toMatch(new RegExp(`${receiptNumber}.*=测试文旅局.*测试市监局.*另一审查员.*${TODAY}`, "s"));
    expect(register).not.toContain(`${YEAR}-0001`);
  });
});

describe("working days", () => {
  const after = (day, count) => deadlineAfter(product.db, day, count);

  it("leave out a holiday and count its make-up day", async () => {
    expect(await after("2026-09-30", 3)).toEqual({ day: "2026-10-10", unknownYear: null });
  });

  it("of a year that the library lacks are entered by the root's administrator, who is reminded until then", async () => {
    const { admin } = product;
    const reminders = async (day) => {
      await remindOfMissingYears(product.platform, startOfDay(day));
      return (await product.toldTo(admin)).filter((key) => key === "message.holidaysMissing").length;
    };
    const before = await reminders("2099-12-01");
    expect(await reminders("2099-12-20")).toBe(before);
    expect(await reminders("2100-01-05")).toBe(before + 1);
    expect(await after("2100-09-30", 1)).toEqual({ day: "2100-10-01", unknownYear: 2100 });

    const save = (daysOff, workdays = "10月9日（周六）") =>
      admin.call(api.workingDays.saveYear, { year: 2100, daysOff, workdays });
    const daysOff = "2099年12月31日至2100年1月2日\n０５-０１ ~ 05-05；10月1日（周五）至7日";
    await expectRefusal(save("10月1日至7日"), "holidays.incomplete");
    await expectRefusal(save(`${daysOff}\n2月30日`), "holidays.unreadable");
    await expectRefusal(save(daysOff, "10月8日"), "holidays.notMakeUp");
    // A login would not outlast the jump, so the to-do list's query is run by itself.
    vi.useFakeTimers({ toFake: ["Date"], now: startOfDay("2100-01-05") });
    const { link, from, where } = holidayTodos.select({ roles: admin.roles, lineage: [admin.institutionId] });
    vi.useRealTimers();
    const waiting = async () =>
      (await product.db.execute(sql`select ${link} as link from ${from} where ${where}`)).map((row) => row.link);
    expect(await waiting()).toEqual(["/setSystem/holidays?year=2100"]);
    await save(daysOff);
    expect(await waiting()).toEqual([]);
    expect(await after("2100-09-30", 2)).toEqual({ day: "2100-10-09", unknownYear: null });
    expect(await reminders("2100-02-05")).toBe(before + 1);
    expect((await admin.call(api.workingDays.listYears, {})).at(-1)).toMatchObject({
      daysOff: "2099-12-31 ~ 2100-01-02\n2100-05-01 ~ 2100-05-05\n2100-10-01 ~ 2100-10-07",
    });
    const counted = workingDays("2100-09-30", "2100-10-09", "left out", await enteredHolidays(product.db));
    expect(counted).toEqual({ least: 2, most: 2 });
  });
});
