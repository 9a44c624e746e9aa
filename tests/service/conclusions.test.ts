import { eq } from "drizzle-orm";
import { strFromU8, unzipSync } from "fflate";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { bytesOf, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { decide, EXCEPTION, issueLetter, reviewOffices, saveLetter, submit, textOf } from "../support/reviewing.ts";

const product = useProduct();
let regulator;
let bureau;
let drafter;
let reviewer;
beforeEach(async () => {
  ({ regulator, bureau, drafter, reviewer } = await reviewOffices(product));
});
afterEach(() => vi.useRealTimers());

const YEAR = Number(dayOf(new Date()).slice(0, 4));
const formOf = (user, documentId, fields = {}) =>
  textOf(user.download(api.papers.reviewForm, { documentId, ...fields }));
const record = (documentId, fields) =>
  drafter.call(api.particulars.save, { documentId, version: 0, overwrite: true, ...fields });

async function pageHeadOf(user, endpoint, documentId) {
  const header = unzipSync(await bytesOf(user.download(endpoint, { documentId })))["word/header1.xml"];
  return header ? strFromU8(header) : "";
}

async function awaitingReview() {
  const document = await reviewed(drafter);
  const submission = await submit(drafter, document.id, regulator);
  for (const finding of document.findings) await decide(reviewer, finding, "confirmed");
  return { ...document, submission };
}

describe("a conclusion", () => {
  it("keeps its form through new details, new names and the end of its exception, and its letter follows it", async () => {
    const { id, title, submission } = await awaitingReview();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - 3 * 86_400_000, shouldAdvanceTime: true });
    const endsOn = daysAfter(dayOf(new Date()), 1);
    await record(id, { ...EXCEPTION, endsOn, documentType: 2 });
    expect(await pageHeadOf(drafter, api.papers.reviewForm, id)).toContain("草稿");
    await reviewer.call(api.submissions.conclude, { ...submission, conclusion: "exception", answer: "同意" });
    const form = await formOf(drafter, id);
    for (const words of [title, "■适用例外规定", "■规范性文件", EXCEPTION.effect, EXCEPTION.termReason, "审查员"])
      expect(form).toContain(words);
    expect(await pageHeadOf(drafter, api.papers.reviewForm, id)).toBe("");

    await expectRefusal(record(id, { ...EXCEPTION, ground: 1 }), "submission.keepsFindings");
    await drafter.call(api.documents.correct, { id, title: "另一份文件", number: "1号", stage: "in-force" });
    await product.db.update(institutions).set({ name: "改名的局" }).where(eq(institutions.id, regulator.id));
    vi.useRealTimers();
    const [laterDrafter, laterReviewer] = [
      await product.user(bureau, { filePermission: 2 }),
      await product.user(regulator, { roles: ["reviewer"] }),
    ];
    for (const user of [laterDrafter, laterReviewer]) expect(await formOf(user, id)).toBe(form);
    expect((await laterReviewer.call(api.submissions.list, { keyword: title })).records).toMatchObject([{ title }]);

    const letter = await textOf(
      laterReviewer.download(api.letters.downloadIssued, await issueLetter(laterReviewer, id, "exception")),
    );
    for (const words of [title, EXCEPTION.effect, EXCEPTION.termReason]) expect(letter).toContain(words);
    expect(await formOf(laterDrafter, id)).toBe(form);
  });

  it("is not reached on a review that changed after the reviewer opened it", async () => {
    const { id: documentId, submission } = await awaitingReview();
    await record(documentId, EXCEPTION);
    const read = async () => (await reviewer.call(api.submissions.ofDocument, { documentId })).basis;
    const conclude = (basis) =>
      reviewer.call(api.submissions.conclude, { ...submission, conclusion: "exception", answer: "同意", basis });
    const basis = await read();
    await record(documentId, { ...EXCEPTION, ground: 1 });
    await expectRefusal(conclude(basis), "conclusion.reviewMoved");
    await conclude(await read());
  });

  it("has a form of its own for each institution that reached one, which no third institution gets", async () => {
    const head = await product.user(bureau, { roles: ["reviewer"] });
    const { id, title, findings } = await reviewed(head);
    for (const finding of findings) await decide(head, finding, "rejected");
    await issueLetter(head, id, "compliant");
    const own = await formOf(head, id);
    await submit(head, id, regulator);
    await decide(reviewer, findings[0], "confirmed");
    await issueLetter(reviewer, id, "withhold");

    const { forms } = await head.call(api.papers.list, { documentId: id });
    expect(forms.map(({ conclusion }) => conclusion)).toEqual(["compliant", "withhold"]);
    expect(await formOf(head, id, { conclusionId: forms[0].id })).toBe(own);
    expect(await formOf(head, id)).toContain("■不得出台");
    await head.call(api.documents.correct, { id, title, stage: "in-force" });
    await expectRefusal(formOf(product.admin, id, { conclusionId: forms[1].id }), "record.notFound");
    expect(await formOf(product.admin, id)).toContain("□不得出台");
  });
});

describe("a letter's draft", () => {
  const draftOf = (documentId) => textOf(reviewer.download(api.letters.download, { documentId }));

  it("is marked as one, says when it is out of date, and cannot be issued against a rejected clause", async () => {
    const { id: documentId, findings } = await reviewed(drafter);
    await submit(drafter, documentId, regulator);
    await decide(reviewer, findings[0], "confirmed");
    const draft = await saveLetter(reviewer, documentId, { conclusion: "revise", number: "某函9号" });
    expect(await pageHeadOf(reviewer, api.letters.download, documentId)).toContain("草稿，未经签发");
    expect(await draftOf(documentId)).toMatch(/^拟编文号：某函9号\n关于/);

    await decide(reviewer, findings[0], "rejected");
    await decide(reviewer, findings[1], "confirmed");
    expect(await reviewer.call(api.papers.list, { documentId })).toMatchObject({ isDraftStale: true });
    expect(await draftOf(documentId)).toMatch(/审查结果已有变化.*草稿仍把第一条列为问题/);
    await expectRefusal(
      reviewer.call(api.letters.issue, { ...draft, isStillRight: true }),
      "letter.accusesUnconfirmed",
    );

    const { version } = await reviewer.call(api.letters.rebuild, { documentId });
    await reviewer.call(api.letters.issue, { documentId, version });
    const issued = await draftOf(documentId);
    expect([LOCAL_REWARD, NAMED_SUPPLIER].map((words) => issued.includes(words))).toEqual([false, true]);
    expect(await pageHeadOf(reviewer, api.letters.download, documentId)).not.toContain("草稿");
  });

  it("never says both that there are problems and that the text complies", async () => {
    const { id: documentId, findings } = await awaitingReview();
    await saveLetter(reviewer, documentId, { conclusion: "compliant" });
    expect(await draftOf(documentId)).not.toContain("该文件符合公平竞争审查标准");
    for (const finding of findings) await decide(reviewer, finding, "rejected");
    const body = "经审查，该文件有2处内容不符合公平竞争审查有关要求。";
    const draft = await saveLetter(reviewer, documentId, { conclusion: "compliant", body });
    expect(await draftOf(documentId)).not.toContain("该文件符合公平竞争审查标准");
    await expectRefusal(
      reviewer.call(api.letters.issue, { ...draft, isStillRight: true }),
      "letter.contradictsConclusion",
    );
  });

  it("is not issued under the number of a year that has ended", async () => {
    const { id } = await reviewed(drafter, policyText(), { stage: "in-force" });
    await decide(drafter, (await drafter.call(api.documents.findings, { id }))[0], "confirmed");
    const old = `公审函〔${YEAR - 1}〕12号`;
    const draft = await saveLetter(reviewer, id, { conclusion: "revise", number: old, date: `${YEAR - 1}-12-31` });
    for (const number of [undefined, old, `公审函（${YEAR - 1}）12号（补）`])
      await expect(reviewer.call(api.letters.issue, { ...draft, number })).rejects.toThrow(`公审函〔${YEAR}〕1号`);
    await reviewer.call(api.letters.issue, { ...draft, number: `公审函〔${YEAR}〕1号` });
  });
});
