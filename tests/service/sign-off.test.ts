import { unzipSync } from "fflate";
import { beforeEach, describe, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { bytesOf, reviewed } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { decide, issueLetter, reviewOffices, saveLetter, submit, textOf } from "../support/reviewing.ts";

const product = useProduct();
let regulator, drafter, handler, checker, signer, admin, documentId, findings, submission;
beforeEach(async () => {
  ({ regulator, drafter, reviewer: handler } = await reviewOffices(product));
  checker = await product.user(regulator, { displayName: "科长", roles: ["reviewer"] });
  signer = await product.user(regulator, { displayName: "局长", roles: ["reviewer"] });
  admin = await product.user(regulator, { displayName: "管理员", roles: ["administrator"] });
  ({ id: documentId, findings } = await reviewed(drafter));
  submission = await submit(drafter, documentId, regulator);
  for (const finding of findings) await decide(handler, finding, "confirmed");
});

const setPath = (fields = {}, by = admin) =>
  by.call(api.signOff.saveSettings, {
    version: 0,
    overwrite: true,
    hasPath: true,
    handle: [handler.id],
    check: [checker.id],
    sign: [signer.id],
    ...fields,
  });
const start = async (fields = {}) =>
  handler.call(api.signOff.start, {
    ...(await saveLetter(handler, documentId, { conclusion: "revise", ...fields })),
    opinion: "拟请修改",
  });
const agree = (user, { id }, step, opinion = "同意") => user.call(api.signOff.agree, { id, step, opinion });
const letterTodos = async (user) =>
  (await user.call(api.todos.list, {})).records.map(({ kind }) => kind).filter((kind) => kind.endsWith("Letter"));
const caseNow = async () => (await drafter.call(api.submissions.ofDocument, { documentId })).cases[0];

describe("a path of three steps", () => {
  beforeEach(() => setPath());

  it("is the only way to a conclusion, and its papers print the opinions", async () => {
    const alone = { ...submission, conclusion: "revise", answer: "请修改" };
    await expectRefusal(signer.call(api.submissions.conclude, alone), "signOff.required");
    await expectRefusal(issueLetter(signer, documentId, "revise"), "signOff.required");
    await expectRefusal(
      signer.call(api.signOff.start, { documentId, version: 1, opinion: "自办" }),
      "signOff.notYours",
    );

    const first = await start();
    expect([await letterTodos(checker), await letterTodos(signer)]).toEqual([["checkLetter"], []]);
    await expectRefusal(agree(handler, first, "check"), "signOff.notYours");
    await expectRefusal(agree(signer, first, "sign"), "signOff.moved");
    await checker.call(api.signOff.sendBack, { ...first, step: "check", opinion: "结论太轻" });
    expect([await letterTodos(handler), await letterTodos(checker)]).toEqual([["reworkLetter"], []]);

    const second = await start({ conclusion: "withhold" });
    await expectRefusal(agree(checker, first, "check"), "signOff.moved");
    await agree(checker, second, "check", "核对无误");
    expect([await letterTodos(handler), await letterTodos(signer)]).toEqual([[], ["signLetter"]]);
    const { issued } = await agree(signer, second, "sign", "准予发出");
    expect(await letterTodos(signer)).toEqual([]);
    const { current } = await caseNow();
    expect(current).toMatchObject({ conclusion: "withhold", endedBy: "局长", handler: "审查员" });

    const slip = await textOf(handler.download(api.letters.downloadSlip, { documentId }));
    expect(slip).toMatch(/拟请修改.*【退回】结论太轻.*拟请修改.*核对无误.*科长.*准予发出.*局长/s);
    const form = await textOf(drafter.download(api.papers.reviewForm, { documentId }));
    expect(form).toMatch(/承办意见.*拟请修改.*审核意见.*核对无误.*签发意见.*准予发出/s);
    expect(form).not.toContain("结论太轻");
    await expectRefusal(
      drafter.download(api.letters.downloadSlip, { documentId, letterId: issued.id }),
      "record.notFound",
    );
    const packed = async (user) =>
      Object.keys(unzipSync(await bytesOf(user.download(api.submissions.downloadCase, current))));
    expect(await packed(handler)).toContain(`第1稿/审批单 ${issued.number}.pdf`);
    await expectRefusal(handler.call(api.letters.void, { id: issued.id, reason: "有误" }), "letter.voidedBySigner");
  });

  it("issues only what was seen", async () => {
    await setPath({ letterhead: "原函头" });
    const first = await start();
    await expectRefusal(saveLetter(handler, documentId, { body: "偷换" }), "signOff.waiting");
    await agree(checker, first, "check");
    await decide(handler, findings[0], "rejected");
    await expectRefusal(agree(signer, first, "sign"), "signOff.outdated");
    await expectRefusal(checker.call(api.signOff.withdraw, first), "access.denied");
    await handler.call(api.signOff.withdraw, first);

    await handler.call(api.letters.rebuild, { documentId });
    const second = await start();
    await agree(checker, second, "check");
    await setPath({ letterhead: "新函头" });
    const { issued } = await agree(signer, second, "sign");
    expect(await textOf(drafter.download(api.letters.downloadIssued, { ...issued, format: "pdf" }))).toContain(
      "原函头",
    );
  });

  it("lets another stand in for someone who has left, but nobody take two steps", async () => {
    const approval = await start();
    await admin.call(api.users.disable, { id: checker.id });
    const { waiting } = await handler.call(api.signOff.get, { documentId });
    expect(waiting).toMatchObject({ people: ["管理员"], areStandIns: true, mayAct: false });
    expect(await Promise.all([admin, handler, signer].map(letterTodos))).toEqual([["checkLetter"], [], []]);
    await agree(admin, approval, "check");

    await setPath({ check: [signer.id], sign: [admin.id] });
    await expectRefusal(agree(admin, approval, "sign"), "signOff.notYours");
    await agree(signer, approval, "sign");
    expect(await textOf(signer.download(api.letters.downloadSlip, { documentId }))).toContain("管理员（代）");
  });

  it("is set by an administrator, goes to a successor, and ends with the submission or with the path", async () => {
    await expectRefusal(setPath({}, signer), "access.denied");
    await expectRefusal(setPath({ sign: [checker.id] }), "signOff.namedTwice");
    await expectRefusal(setPath({ sign: [drafter.id] }), "signOff.notMember");
    await expectRefusal(setPath({ check: [] }), "signOff.nobodyNamed");
    await admin.call(api.users.handOver, { id: signer.id, toUserId: admin.id });
    expect((await admin.call(api.signOff.settings, {})).sign).toEqual([admin.id]);

    const first = await start();
    await handler.call(api.submissions.sendBack, { ...submission, answer: "材料不全" });
    await expectRefusal(agree(checker, first, "check"), "signOff.moved");
    await submit(drafter, documentId, regulator);
    await start();
    await setPath({ hasPath: false });
    expect(await letterTodos(checker)).toEqual([]);
    await issueLetter(handler, documentId, "revise");
  });
});

describe("a voided letter", () => {
  it("stays, marked, and is replaced under a new number with the same conclusion", async () => {
    const first = await issueLetter(handler, documentId, "revise");
    await handler.call(api.letters.void, { id: first.id, reason: "主送机关有误" });
    await expectRefusal(handler.call(api.letters.void, { id: first.id, reason: "再次" }), "letter.alreadyVoid");
    await expectRefusal(issueLetter(handler, documentId, "withhold"), "submission.concludedOtherwise");
    const draft = await saveLetter(handler, documentId, { conclusion: "revise", replyBy: "2099-01-05" });
    await expectRefusal(handler.call(api.letters.issue, { ...draft, number: first.number }), "letter.numberTaken");
    const second = await handler.call(api.letters.issue, draft);

    expect(await textOf(drafter.download(api.letters.downloadIssued, first))).toMatch(
      /由审查员作废。原因：主送机关有误/,
    );
    expect(await textOf(drafter.download(api.letters.downloadIssued, second))).toContain(`${first.number}已作废`);
    expect((await caseNow()).current).toMatchObject({ state: "revising", deadline: "2099-01-05" });
  });

  it("can take its conclusion with it, which opens the review again", async () => {
    const { id } = await issueLetter(handler, documentId, "withhold");
    await handler.call(api.letters.void, { id, reason: "认定有误", withdrawsConclusion: true });
    const { current, history } = await caseNow();
    expect(current).toMatchObject({ state: "awaiting", conclusion: null });
    expect(history.at(-1).text).toContain("原结论：不得出台");

    for (const finding of findings) await decide(handler, finding, "rejected");
    await handler.call(api.letters.rebuild, { documentId });
    await issueLetter(handler, documentId, "compliant");
    const { forms } = await drafter.call(api.papers.list, { documentId });
    expect(forms).toMatchObject([{ conclusion: "withhold", voided: { reason: "认定有误" } }, { voided: null }]);
    const form = drafter.download(api.papers.reviewForm, { documentId, conclusionId: forms[0].id });
    expect(await textOf(form)).toContain("作废");
    expect((await caseNow()).current).toMatchObject({ state: "closed", conclusion: "compliant" });
  });
});
