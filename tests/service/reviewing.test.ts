import { strFromU8, unzipSync } from "fflate";
import { beforeEach, describe, expect, it } from "vitest";
import { exceptionReminders } from "#api/review/particulars/reminders.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { api } from "#contract/index.ts";
import { readDocument } from "#formats/read/index.ts";
import { uploadFile } from "#server/direct-client.ts";
import { bytesOf, LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { makeDocx, makeDocxFromXml, para, picture } from "../support/files/docx.ts";
import { makePicture } from "../support/files/print.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { EXCEPTION, saveLetter, textOf } from "../support/reviewing.ts";

const BUY_LOCAL = "政府投资项目采购设备的，同等条件下优先选用本市企业生产的产品。";
const YEAR = dayOf(new Date()).slice(0, 4);

const product = useProduct();
let regulator;
let drafter;
let reviewer;
let stranger;
beforeEach(async () => {
  regulator = await product.institution({ name: "测试市监局" });
  drafter = await product.user(await product.institution({ name: "测试商务局", parentId: regulator.id }));
  reviewer = await product.user(regulator, { roles: ["reviewer"] });
  stranger = await product.user(await product.institution(), { roles: ["reviewer"], filePermission: 2 });
});

const withUnreadPicture = (text) =>
  makeDocxFromXml(
    text
      .split("\n")
      .map((line) => para(line))
      .join("") + picture("lost", 400, 400),
  );
const findingsOf = (id, user = drafter) => user.call(api.documents.findings, { id });
const decide = (user, { id }, decision) =>
  user.call(api.documents.decide, { findingId: id, decision, rejection: "有依据" });
const record = (documentId, fields, user = drafter) =>
  user.call(api.particulars.save, { documentId, version: 0, overwrite: true, ...fields });
const submit = (documentId, reviewerId = regulator.id) =>
  drafter.call(api.submissions.submit, { documentId, reviewerId, explanation: "说明", firstOpinion: "初审" });

async function revise(id, content) {
  const fileId = await uploadFile(drafter, "修改稿", content);
  const { documentId } = await drafter.call(api.documents.revise, { id, fileId, noStateSecrets: true });
  for await (const _ of drafter.stream(api.files.watchProgress, { ids: [documentId] }));
  return documentId;
}

async function compare(originalId, revisedId) {
  const { remaining, isUnlike: _, ...lists } = await drafter.call(api.documents.compare, { originalId, revisedId });
  const all = { ...lists, remaining: remaining.map(({ before }) => before) };
  return Object.fromEntries(Object.entries(all).map(([name, list]) => [name, list.map(({ quote }) => quote)]));
}

describe("a revised version", () => {
  it("has its pictures looked at again, though a new analysis of the same file does not ask twice", async () => {
    const withTinyPrint = (text) => {
      const { jpeg } = makePicture(420, 210, (context) => {
        context.font = "3px Song";
        context.fillText(text, 30, 30);
      });
      return makeDocxFromXml(para(LAWFUL) + picture("a", 420, 210), {}, { a: jpeg });
    };
    const { id, status, risk, findings } = await reviewed(drafter, withTinyPrint(LAWFUL), { name: "政策.docx" });
    expect({ status, risk, findings }).toMatchObject({
      status: "reviewed",
      risk: "low",
      findings: [{ source: "check" }],
    });

    await decide(drafter, findings[0], "rejected");
    await drafter.call(api.files.analyseAgain, { id });
    for await (const _ of drafter.stream(api.files.watchProgress, { ids: [id] }));
    expect(await findingsOf(id)).toMatchObject([{ id: findings[0].id, decision: "rejected" }]);

    const revisedId = await revise(id, withTinyPrint(BUY_LOCAL));
    expect(await findingsOf(revisedId)).toMatchObject([{ source: "check", decision: "suspected" }]);
  });

  it("shows what is gone, remains and is new, and keeps the decisions on unchanged clauses", async () => {
    const { id, findings } = await reviewed(drafter);
    for (const finding of findings) await decide(drafter, finding, "confirmed");
    const revisedId = await revise(id, policyText().replace(LOCAL_REWARD, BUY_LOCAL).replace("，统一", ",统一"));

    expect(await compare(id, revisedId)).toEqual({
      gone: [LOCAL_REWARD],
      remaining: [NAMED_SUPPLIER],
      added: [BUY_LOCAL],
      unverified: [],
    });
    expect((await findingsOf(revisedId)).map(({ decision }) => decision)).toEqual(["suspected", "confirmed"]);
    expect(await drafter.call(api.documents.record, { id })).toMatchObject({ revision: 1, isSuperseded: true });
    await expectRefusal(stranger.call(api.documents.compare, { originalId: id, revisedId }), "record.notFound");
    await expectRefusal(stranger.call(api.documents.versions, { id }), "record.notFound");
  });

  it("counts a reworded breach as remaining, and does not carry a rejection to changed words", async () => {
    const { id, findings } = await reviewed(drafter);
    await decide(drafter, findings[1], "rejected");
    const revisedId = await revise(id, policyText().replace("100万", "80万").replace("建筑垃圾", "餐厨垃圾"));
    expect(await compare(id, revisedId)).toMatchObject({
      gone: [],
      remaining: [LOCAL_REWARD],
      added: [expect.stringContaining("餐厨")],
    });
    expect((await findingsOf(revisedId)).map(({ decision }) => decision)).toEqual(["suspected", "suspected"]);
  });

  it("shows nothing as gone when it failed or was read in part, and decisions outlast those versions", async () => {
    const { id, findings } = await reviewed(drafter);
    await decide(drafter, findings[0], "rejected");
    const failed = await revise(id, makeDocx([LAWFUL]).subarray(0, 300));
    const partial = await revise(failed, withUnreadPicture(LAWFUL));
    const whole = await revise(partial, policyText());

    const versions = await drafter.call(api.documents.versions, { id });
    expect(versions.map(({ status }) => status)).toEqual(["reviewed", "failed", "partial", "reviewed"]);
    for (const each of [failed, partial])
      expect(await compare(id, each)).toMatchObject({ gone: [], unverified: [NAMED_SUPPLIER] });
    expect((await findingsOf(whole))[0]).toMatchObject({ decision: "rejected", rejection: "有依据" });
  });

  it("brings a person's own finding along, and asks for a person when its clause was only reworded", async () => {
    const { id } = await reviewed(drafter, `某通知\n${LAWFUL}`);
    await drafter.call(api.documents.addFinding, {
      id,
      quote: LAWFUL,
      standard: "measures-12-1",
      risk: "low",
      reason: "人工",
    });
    const same = await revise(id, `某通知\n一、新增的第一段内容。\n二、${LAWFUL}`);
    expect(await findingsOf(same)).toMatchObject([{ quote: LAWFUL, source: "reviewer", decision: "confirmed" }]);
    const reworded = await revise(same, `某通知\n${LAWFUL.replace("三月", "四月")}`);
    expect(await compare(same, reworded)).toMatchObject({ gone: [], unverified: [LAWFUL] });
  });
});

describe("the particulars", () => {
  it("take an exception only whole, tell the second of two editors, and are closed to others", async () => {
    const { id: documentId } = await reviewed(drafter);
    await expectRefusal(record(documentId, { ...EXCEPTION, endsOn: "" }), "exception.endMissing");
    await expectRefusal(record(documentId, { ...EXCEPTION, noAlternative: " " }), "exception.alternativeMissing");
    await expectRefusal(record(documentId, { ...EXCEPTION, effect: "" }), "exception.effectMissing");
    await expectRefusal(record(documentId, { ...EXCEPTION, termReason: "" }), "exception.termReasonMissing");
    await expectRefusal(record(documentId, { reasons: "只有理由" }), "exception.groundMissing");
    await record(documentId, { documentType: 2, ...EXCEPTION, isCheckedThrough: true });
    await expectRefusal(record(documentId, { overwrite: false }), "particulars.changed");
    await expectRefusal(record(documentId, {}, stranger), "record.notFound");
    await expectRefusal(stranger.call(api.particulars.get, { documentId }), "record.notFound");

    const copied = await drafter.call(api.particulars.get, { documentId: await revise(documentId, policyText()) });
    expect(copied).toMatchObject({ documentType: 2, exception: EXCEPTION, isCheckedThrough: false });
  });

  it("bring one reminder at each step before an exception ends, for the latest draft alone", async () => {
    const { id } = await reviewed(drafter);
    await record(id, { ...EXCEPTION, endsOn: "2090-06-30" });
    await revise(id, policyText());
    const counts = [];
    for (const day of ["05-30", "05-31", "06-10", "06-23", "06-30", "07-01", "07-02"]) {
      await exceptionReminders.run(product.platform, new Date(`2090-${day}T04:00:00Z`));
      counts.push((await product.toldTo(drafter)).filter((key) => key.startsWith("message.exception")).length);
    }
    expect(counts).toEqual([0, 1, 1, 2, 2, 3, 3]);
  });
});

describe("a submission", () => {
  it("opens the draft to the reviewers, who return it and then conclude it", async () => {
    const { id: documentId, findings } = await reviewed(drafter);
    await expectRefusal(findingsOf(documentId, reviewer), "record.notFound");
    await expectRefusal(submit(documentId, stranger.institutionId), "submission.reviewerMissing");
    const first = await submit(documentId);
    await expectRefusal(submit(documentId), "submission.already");
    await expectRefusal(drafter.call(api.files.remove, { id: documentId }), "submission.keepsDocument");
    expect(await product.toldTo(reviewer)).toEqual(["message.submitted"]);
    expect(await reviewer.call(api.submissions.list, { box: "received" })).toMatchObject({
      total: 1,
      records: [{ documentId, from: "测试商务局", status: "awaiting" }],
    });
    expect((await stranger.call(api.submissions.list, {})).total).toBe(0);
    await expectRefusal(stranger.call(api.submissions.sendBack, { ...first, answer: "缺" }), "record.notFound");
    await expectRefusal(drafter.call(api.submissions.sendBack, { ...first, answer: "缺" }), "access.denied");

    await reviewer.call(api.submissions.sendBack, { ...first, answer: "缺少听取意见的情况" });
    await expectRefusal(decide(reviewer, findings[0], "confirmed"), "access.denied");
    const second = await submit(documentId);
    const conclude = (conclusion) => reviewer.call(api.submissions.conclude, { ...second, conclusion, answer: "意见" });
    await expectRefusal(conclude("compliant"), "conclusion.undecided");
    await expectRefusal(conclude("withhold"), "conclusion.groundless");
    for (const finding of findings) await decide(reviewer, finding, "confirmed");
    await expectRefusal(conclude("compliant"), "conclusion.confirmed");
    await expectRefusal(conclude("exception"), "conclusion.noException");
    await record(documentId, { ...EXCEPTION, endsOn: "2020-01-01" }, reviewer);
    await expectRefusal(conclude("exception"), "conclusion.exceptionEnded");
    await conclude("revise");
    await expectRefusal(conclude("withhold"), "submission.ended");
    await expectRefusal(decide(drafter, findings[0], "rejected"), "submission.keepsFindings");

    const { submissions } = await drafter.call(api.submissions.ofDocument, { documentId });
    expect(submissions).toMatchObject([{ conclusion: "revise" }, { status: "returned", answer: "缺少听取意见的情况" }]);
    expect((await product.toldTo(drafter)).slice(-2)).toEqual([
      "message.submission.returned",
      "message.submission.concluded",
    ]);
    const otherwise = await saveLetter(reviewer, documentId, { conclusion: "withhold" });
    await expectRefusal(reviewer.call(api.letters.issue, otherwise), "submission.concludedOtherwise");
  });

  it("cannot clear a draft that was read in part, and closes it again when withdrawn", async () => {
    const { id } = await reviewed(drafter, withUnreadPicture(LAWFUL));
    const submission = await submit(id);
    const clearing = { ...submission, conclusion: "compliant", answer: "无问题" };
    await expectRefusal(reviewer.call(api.submissions.conclude, clearing), "conclusion.unread");
    await expectRefusal(reviewer.call(api.submissions.withdraw, submission), "access.denied");
    await drafter.call(api.submissions.withdraw, submission);
    await expectRefusal(findingsOf(id, reviewer), "record.notFound");
    await drafter.call(api.files.remove, { id });
  });
});

describe("an issued letter", () => {
  it("is numbered, concludes the submission, reaches the drafter and outlives every change", async () => {
    const { id: documentId, findings } = await reviewed(drafter);
    await submit(documentId);
    await decide(reviewer, findings[0], "confirmed");
    await expectRefusal(reviewer.call(api.letters.issue, await saveLetter(reviewer, documentId)), "conclusion.missing");
    const draft = await saveLetter(reviewer, documentId, { conclusion: "revise" });
    await expectRefusal(drafter.call(api.letters.issue, draft), "access.denied");
    await expectRefusal(reviewer.call(api.letters.issue, { ...draft, version: 1 }), "letter.moved");
    await decide(reviewer, findings[1], "rejected");
    await expectRefusal(reviewer.call(api.letters.issue, draft), "letter.stale");
    const { id, number } = await reviewer.call(api.letters.issue, { ...draft, isStillRight: true });

    expect(number).toBe(`公审函〔${YEAR}〕1号`);
    expect((await drafter.call(api.submissions.list, {})).records).toMatchObject([{ conclusion: "revise" }]);
    await expectRefusal(saveLetter(reviewer, documentId), "letter.frozen");
    await expectRefusal(reviewer.call(api.letters.rebuild, { documentId }), "letter.frozen");
    await expectRefusal(drafter.call(api.files.remove, { id: documentId }), "letter.keepsDocument");
    await expectRefusal(stranger.download(api.letters.downloadIssued, { id }), "record.notFound");
    await drafter.call(api.documents.correct, { id: documentId, title: "改过的标题", stage: "draft" });
    const text = (await textOf(drafter.download(api.letters.downloadIssued, { id, format: "pdf" }))).replace(/\s/g, "");
    for (const words of [number, "测试商务局：", LOCAL_REWARD, "审查结论：该文件应当按审查意见修改后再行出台。"])
      expect(text).toContain(words);
  });

  it("follows the office's own series, never repeats a number, and stays in its issuer's sight", async () => {
    const drafts = [];
    for (let count = 0; count < 3; count++) {
      const { id } = await reviewed(drafter, `某通知\n${LAWFUL}`, { stage: "in-force" });
      drafts.push(await saveLetter(reviewer, id, { conclusion: "compliant" }));
    }
    const [first, ...others] = drafts;
    const own = await reviewer.call(api.letters.issue, { ...first, number: `测监函[${YEAR}]07号` });
    expect(own.number).toBe(`测监函〔${YEAR}〕7号`);
    await expectRefusal(reviewer.call(api.letters.issue, { ...others[0], number: own.number }), "letter.numberTaken");
    const issued = await Promise.all(others.map((draft) => reviewer.call(api.letters.issue, draft)));
    expect(issued.map(({ number }) => number).sort()).toEqual([`测监函〔${YEAR}〕8号`, `测监函〔${YEAR}〕9号`]);

    await drafter.call(api.documents.correct, { id: first.documentId, title: "某通知", stage: "draft" });
    expect(await textOf(reviewer.download(api.letters.download, first))).toContain(own.number);
  });
});

describe("the papers", () => {
  async function answersOn(documentId) {
    const text = await textOf(drafter.download(api.papers.reviewForm, { documentId }));
    return { yes: text.split("■是").length - 1, no: text.split("■否").length - 1 };
  }

  it("answer no on the form only for a text that was read whole, decided and checked by a person", async () => {
    const { id, findings } = await reviewed(drafter);
    await decide(drafter, findings[1], "confirmed");
    await record(id, { isCheckedThrough: true });
    expect(await answersOn(id)).toEqual({ yes: 1, no: 0 });
    await decide(drafter, findings[0], "rejected");
    expect(await answersOn(id)).toEqual({ yes: 1, no: 18 });
    await record(id, { isCheckedThrough: false });
    expect(await answersOn(id)).toEqual({ yes: 1, no: 0 });

    const partial = await reviewed(drafter, withUnreadPicture(LAWFUL));
    await record(partial.id, { isCheckedThrough: true });
    expect(await answersOn(partial.id)).toEqual({ yes: 0, no: 0 });
    await expectRefusal(stranger.download(api.papers.reviewForm, { documentId: id }), "record.notFound");
  });

  it("return the user's .docx with the standing findings and the engine's rewrites, and refuse other formats", async () => {
    const lines = [...policyText().split("\n"), `第四条 ${BUY_LOCAL}`];
    const { id: documentId, findings } = await reviewed(drafter, makeDocx(lines), { name: "措施.doc" });
    await decide(drafter, findings[0], "rejected");
    const rewritten = findings.filter(({ rewrite }, index) => index > 0 && rewrite !== null);
    expect(rewritten).not.toEqual([]);

    const docx = await bytesOf(drafter.download(api.papers.annotated, { documentId }));
    expect(strFromU8(unzipSync(docx)["word/comments.xml"]).match(/(?<=待核实·.风险】)第.条/g)).toEqual([
      "第三条",
      "第四条",
    ]);
    expect(plainText((await readDocument(docx)).blocks)).toBe(
      rewritten.reduce((text, { quote, rewrite }) => text.replace(quote, rewrite), lines.join("\n")),
    );
    await expectRefusal(stranger.download(api.papers.annotated, { documentId }), "record.notFound");
    const pasted = await reviewed(drafter, policyText(), { name: "冒名.docx" });
    await expectRefusal(drafter.download(api.papers.annotated, { documentId: pasted.id }), "paper.notDocx");
  });
});
