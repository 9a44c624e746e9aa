import { beforeEach, describe, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed, rewardsText } from "../support/documents.ts";
import { collect, revise, untilAnalysed } from "../support/measures.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { decide, findingsOf, issueLetter, reviewOffices, submit } from "../support/reviewing.ts";

const product = useProduct();
let regulator;
let bureau;
let drafter;
let colleague;
let reviewer;
beforeEach(async () => {
  ({ regulator, bureau, drafter, colleague, reviewer } = await reviewOffices(product));
});

const sendBack = (submission, by = reviewer) => by.call(api.submissions.sendBack, { ...submission, answer: "请补正" });
const actsOn = async (id, index = 0) => (await findingsOf(drafter, id))[index].history.map(({ act }) => act);

describe("a decision", () => {
  it("is added to a history that says who, where and why, and that outlasts a new analysis", async () => {
    const { id, findings } = await reviewed(drafter);
    await decide(colleague, findings[0], "rejected");
    await decide(drafter, findings[0], "suspected", { reason: "依据已废止" });
    await drafter.call(api.files.analyseAgain, { id });
    const after = await findingsOf(drafter, await untilAnalysed(drafter, id));
    expect(after).toHaveLength(2);
    expect(after[0]).toMatchObject({
      decision: "suspected",
      version: 2,
      history: [
        { act: "rejected", userName: "同事", institutionName: "测试商务局", reason: "有依据" },
        { act: "suspected", userName: "起草人", reason: "依据已废止" },
      ],
    });
  });

  it("from a stale page is refused with the colleague's name and reason, and a repeated one adds nothing", async () => {
    const { id, findings } = await reviewed(drafter);
    const { version } = findings[0];
    for (const _ of [1, 2]) await decide(colleague, findings[0], "rejected", { version });
    for (const seen of [{ version }, {}]) {
      await expect(decide(drafter, findings[0], "confirmed", seen)).rejects.toThrow(/同事.*有依据/);
      await expectRefusal(
        decide(drafter, findings[0], "rejected", { ...seen, rejection: "别的理由" }),
        "finding.meanwhile.rejected",
      );
    }
    await expectRefusal(decide(drafter, findings[0], "suspected", { version }), "finding.meanwhile.rejected");
    expect(await actsOn(id)).toEqual(["rejected"]);
    await decide(drafter, findings[0], "confirmed", { version: version + 1 });
    expect(await actsOn(id)).toEqual(["rejected", "confirmed"]);
  });
});

describe("the reviewing institution's decision", () => {
  it("is not the drafter's to change, before or after a return or in the next version, but takes an objection", async () => {
    const { id, findings } = await reviewed(drafter);
    const submission = await submit(drafter, id, regulator);
    await decide(drafter, findings[0], "rejected");
    await decide(reviewer, findings[0], "confirmed");
    await expectRefusal(decide(drafter, findings[0], "suspected"), "finding.locked");
    await sendBack(submission);
    await expectRefusal(decide(colleague, findings[0], "rejected", { version: 2 }), "finding.locked");

    const objection = { findingId: findings[0].id, reason: "另有依据" };
    await expectRefusal(reviewer.call(api.documents.object, objection), "access.denied");
    await expectRefusal(
      drafter.call(api.documents.object, { ...objection, findingId: findings[1].id }),
      "finding.nothingToObjectTo",
    );
    await drafter.call(api.documents.object, objection);
    expect(await product.toldTo(reviewer)).toContain("message.objection");

    const second = await revise(drafter, id, `${policyText()}\n第四条 ${LOCAL_REWARD}`);
    const [carried, , repeated] = await findingsOf(drafter, second);
    expect(carried).toMatchObject({ decision: "confirmed", isLocked: true });
    expect(carried.history.at(-1)).toMatchObject({ act: "objection", reason: "另有依据", fromRevision: 1 });
    for (const each of [carried, repeated]) await expectRefusal(decide(drafter, each, "rejected"), "finding.locked");

    await submit(drafter, second, regulator);
    await decide(reviewer, carried, "rejected");
    expect(await actsOn(second)).toEqual(["rejected", "confirmed", "objection", "rejected"]);
    expect(await actsOn(id)).toEqual(["rejected", "confirmed", "objection"]);
  });

  it("reaches a version that was uploaded while the first awaited review", async () => {
    const { id, findings } = await reviewed(drafter);
    await submit(drafter, id, regulator);
    const second = await revise(drafter, id, policyText());
    await decide(drafter, (await findingsOf(drafter, second))[0], "rejected");
    await decide(reviewer, findings[0], "confirmed");
    const own = { id, quote: LAWFUL, standard: "measures-12-1", risk: "low", reason: "人工" };
    await reviewer.call(api.documents.addFinding, own);
    for (const version of [second, await revise(drafter, second, policyText())])
      expect((await findingsOf(drafter, version)).map(({ isLocked, decision }) => [isLocked, decision])).toEqual([
        [true, "confirmed"],
        [true, "confirmed"],
        [false, "suspected"],
      ]);
  });

  it("binds the drafter inside one office, but not the institution above, whose own binds that office", async () => {
    const inHouse = await product.user(bureau, { roles: ["reviewer"] });
    const { id, findings } = await reviewed(drafter);
    const first = await submit(drafter, id, bureau);
    await decide(inHouse, findings[0], "rejected");
    await expectRefusal(decide(drafter, findings[0], "suspected"), "finding.locked");
    await sendBack(first, inHouse);
    const second = await submit(drafter, id, regulator);
    await decide(reviewer, findings[0], "confirmed", { version: 1 });
    await sendBack(second);
    await submit(drafter, id, bureau);
    await expectRefusal(decide(inHouse, findings[0], "rejected", { version: 2 }), "finding.locked");
  });
});

describe("a document is kept on record", () => {
  it("once it was returned", async () => {
    const { id } = await reviewed(drafter);
    await sendBack(await submit(drafter, id, regulator));
    await expectRefusal(drafter.call(api.files.remove, { id }), "submission.keepsDocument");
    await drafter.call(api.submissions.withdraw, await submit(drafter, id, regulator));
    await expectRefusal(drafter.call(api.files.remove, { id }), "submission.keepsDocument");
    expect((await reviewer.call(api.submissions.list, { status: "returned" })).total).toBe(1);
  });

  it("and in the reviewers' sight if it is withdrawn after they decided, though an unsent revision is not", async () => {
    const { id, findings } = await reviewed(drafter);
    const submission = await submit(drafter, id, regulator);
    await decide(reviewer, findings[0], "confirmed");
    await drafter.call(api.submissions.withdraw, submission);
    await expectRefusal(drafter.call(api.files.remove, { id }), "document.keepsDecisions");
    expect(await reviewer.call(api.documents.record, { id })).toMatchObject({ canDecide: false });
    await drafter.call(api.files.remove, { id: await revise(drafter, id, policyText()) });
  });
});

describe("a review is frozen", () => {
  async function expectFrozen(user, id, key) {
    const [finding] = await findingsOf(user, id);
    const { title, stage, frozen } = await user.call(api.documents.record, { id });
    expect(frozen.key).toBe(key);
    for (const [endpoint, input] of [
      [api.documents.decide, { findingId: finding.id, decision: "rejected", rejection: "无" }],
      [api.documents.addFinding, { id, quote: LAWFUL, standard: "measures-12-1", risk: "low", reason: "人工" }],
      [api.files.analyseAgain, { id }],
      [api.documents.correct, { id, title, stage, kind: "tender" }],
      [api.particulars.save, { documentId: id, version: 0, overwrite: true, documentType: 1 }],
    ])
      await expectRefusal(user.call(endpoint, input), key);
  }

  it("by a conclusion, and its kind already by the submission", async () => {
    const { id, title, findings } = await reviewed(drafter);
    const submission = await submit(drafter, id, regulator);
    await expectRefusal(
      drafter.call(api.documents.correct, { id, title, stage: "draft", kind: "tender" }),
      "submission.keepsKind",
    );
    await decide(reviewer, findings[0], "confirmed");
    await reviewer.call(api.submissions.conclude, { ...submission, conclusion: "revise", answer: "请修改" });
    await expectFrozen(drafter, id, "submission.keepsFindings");
  });

  it("by a letter, except for an institution above that is then asked to review it", async () => {
    const head = await product.user(bureau, { roles: ["reviewer"] });
    const { id, findings } = await reviewed(head);
    await decide(head, findings[0], "confirmed");
    await issueLetter(head, id, "revise");
    await expectFrozen(head, id, "letter.keepsFindings");
    await submit(head, id, regulator);
    await decide(reviewer, findings[1], "confirmed");
  });

  it("by a finished task, until that is reopened", async () => {
    const { taskId, documentId, findings } = await collect(reviewer, policyText(), { industry: "unclassified" });
    await reviewer.call(api.tasks.setStatus, { id: taskId, status: "finished" });
    await expectFrozen(reviewer, documentId, "task.finished");
    await reviewer.call(api.tasks.setStatus, { id: taskId, status: "running" });
    await decide(reviewer, findings[0], "confirmed");
  });
});

describe("a revised version", () => {
  const compare = (originalId, revisedId) => drafter.call(api.documents.compare, { originalId, revisedId });

  it("clears nothing if it is a cover note or another text, and clears what a true revision dropped", async () => {
    const { id, title } = await reviewed(drafter);
    for (const text of [
      `关于报送《${title}》修改稿的函\n现已按意见修改完毕，请审查。`,
      "某通知\n请各单位按时报送值班表。",
    ]) {
      const { gone, unverified, isUnlike } = await compare(id, await revise(drafter, id, text));
      expect([isUnlike, gone, unverified.map(({ quote }) => quote)]).toEqual([
        true,
        [],
        [LOCAL_REWARD, NAMED_SUPPLIER],
      ]);
    }
    const mended = await compare(id, await revise(drafter, id, `${title}\n第一条 ${LAWFUL}`));
    expect([mended.isUnlike, mended.gone.length]).toEqual([false, 2]);
  });

  it("by a colleague is the first drafter's too", async () => {
    const { id } = await reviewed(drafter);
    const second = await revise(colleague, id, policyText());
    expect(await drafter.call(api.documents.versions, { id })).toMatchObject([
      { uploadedBy: "起草人" },
      { uploadedBy: "同事" },
    ]);
    expect(await drafter.call(api.documents.record, { id })).toMatchObject({ isSuperseded: true });
    await sendBack(await submit(colleague, second, regulator));
    for (const user of [drafter, colleague])
      expect(await product.toldTo(user)).toContain("message.submission.returned");
  });

  it("keeps the details that a person corrected, and takes the others from its own text", async () => {
    const { id, title } = await reviewed(drafter);
    const record = (id) => drafter.call(api.documents.record, { id });
    await drafter.call(api.documents.correct, { id, title, number: "测商〔2026〕3号", stage: "draft" });
    const second = await revise(drafter, id, policyText("测试市产业发展扶持办法"));
    expect(await record(second)).toMatchObject({ title: "测试市产业发展扶持办法", number: "测商〔2026〕3号" });

    const corrected = { title: "改正的标题", number: "测商〔2026〕3号" };
    await drafter.call(api.documents.correct, { id: second, ...corrected, stage: "draft" });
    const fourth = await revise(drafter, await revise(drafter, second, policyText()), policyText());
    await drafter.call(api.files.analyseAgain, { id: fourth });
    expect(await record(await untilAnalysed(drafter, fourth))).toMatchObject(corrected);
  });
});

const pageOf = (user, id, query = {}) => user.call(api.findings.page, { id, ...query });
const seen = ({ id, version }) => ({ findingId: id, version });
const correct = (user, finding, changes) =>
  user.call(api.findings.correct, { ...finding, ...seen(finding), standard: finding.standard.id, ...changes });

describe("a problem", () => {
  const decideProblem = (user, id, { key, version }, decision) =>
    user.call(api.findings.decideProblem, { id, problem: key, version, decision, rejection: "有依据" });

  it("is decided whole, beyond its page, with a line of history for each finding that was undecided", async () => {
    const { id, findings } = await reviewed(drafter, rewardsText(45));
    await decide(colleague, findings[0], "rejected");
    const first = await pageOf(drafter, id);
    expect(first.index.map(({ listed }) => listed)).toEqual([45, 1]);
    expect(first.range).toMatchObject({ first: 1, last: 40, total: 46, previousId: null });
    expect(first.problems[0].findings[1]).toMatchObject({
      before: expect.stringContaining("第2条"),
      after: expect.stringContaining("第3条"),
      nextId: findings[2].id,
    });
    const second = await pageOf(drafter, id, { finding: first.range.nextId });
    expect(second.range).toMatchObject({ first: 41, last: 46, nextId: null });

    await decideProblem(drafter, id, first.problems[0], "confirmed");
    const acts = (await findingsOf(drafter, id)).map(({ history }) => history.map(({ act }) => act).join());
    expect(acts).toEqual(["rejected", ...Array(44).fill("confirmed"), ""]);
    await decideProblem(drafter, id, (await pageOf(drafter, id)).problems[0], "suspected");
    expect((await drafter.call(api.documents.record, { id })).counts).toEqual({
      suspected: 45,
      confirmed: 0,
      rejected: 1,
    });
  });

  it("or a selection is left wholly undecided if one finding has changed, is locked or is another document's", async () => {
    const { id, findings } = await reviewed(drafter, rewardsText(3));
    const other = await reviewed(drafter);
    const { problems } = await pageOf(drafter, id);
    const confirm = (user, chosen) =>
      user.call(api.findings.decideSelection, { id, findings: chosen.map(seen), decision: "confirmed" });
    await correct(colleague, findings[2], { risk: "low" });
    await expectRefusal(decideProblem(drafter, id, problems[0], "confirmed"), "finding.problemChanged");
    await expectRefusal(confirm(drafter, findings), "finding.selectionChanged");
    await expectRefusal(confirm(drafter, [findings[0], other.findings[0]]), "record.notFound");
    await expectRefusal(confirm(reviewer, findings), "record.notFound");
    await expectRefusal(pageOf(reviewer, id), "record.notFound");
    await submit(drafter, id, regulator);
    await decide(reviewer, findings[1], "rejected");
    await expectRefusal(confirm(drafter, await findingsOf(drafter, id)), "finding.locked");
    expect((await drafter.call(api.documents.record, { id })).counts.confirmed).toBe(0);
  });

  it("that the reviewers decide is decided in a version that was uploaded meanwhile", async () => {
    const { id } = await reviewed(drafter, rewardsText(3));
    await submit(drafter, id, regulator);
    const later = await revise(drafter, id, rewardsText(2));
    await decideProblem(reviewer, id, (await pageOf(reviewer, id)).problems[0], "confirmed");
    expect((await findingsOf(drafter, later)).map(({ isLocked }) => isLocked)).toEqual([true, true, false]);
  });
});

describe("a correction", () => {
  const changes = { standard: "measures-12-1", risk: "low", reason: "改过的理由", suggestion: "改过的建议" };

  it("keeps what it replaced, and outlasts a new analysis and a revision without a second finding", async () => {
    const { id, findings } = await reviewed(drafter);
    const [{ standard, risk, reason, suggestion }] = findings;
    await correct(drafter, findings[0], changes);
    await drafter.call(api.files.analyseAgain, { id });
    await untilAnalysed(drafter, id);
    for (const version of [id, await revise(drafter, id, `${policyText()}\n第四条 本措施自发布之日起施行。`)]) {
      const after = await findingsOf(drafter, version);
      expect(after).toHaveLength(2);
      expect(after[0]).toMatchObject({
        ...changes,
        standard: { id: "measures-12-1" },
        rewrite: null,
        decision: "suspected",
        history: [{ act: "corrected", replaced: { standard: standard.citation, risk, reason, suggestion } }],
      });
    }
  });

  it("is refused from a stale page or against the reviewers, and outdates a letter's draft", async () => {
    const { id, findings } = await reviewed(drafter);
    await correct(colleague, findings[0], { risk: "medium" });
    await expectRefusal(correct(drafter, findings[0], changes), "finding.meanwhile.corrected");
    await submit(drafter, id, regulator);
    const basis = async () => (await reviewer.call(api.letters.get, { documentId: id })).basis;
    await decide(reviewer, findings[0], "confirmed");
    const before = await basis();
    await correct(reviewer, (await findingsOf(reviewer, id))[0], changes);
    expect(await basis()).not.toBe(before);
    await correct(reviewer, findings[1], changes);
    const corrected = (await findingsOf(drafter, id))[1];
    await expectRefusal(correct(drafter, corrected, { reason: "无妨" }), "finding.correctionLocked");
  });
});

it("lets only its author delete an added finding, which stays on record and counts for no risk", async () => {
  const { id } = await reviewed(drafter, `测试市产业发展若干措施\n第一条 ${LAWFUL}`);
  const own = { id, quote: LAWFUL, standard: "measures-12-1", risk: "high", reason: "人工" };
  const { findingId } = await drafter.call(api.documents.addFinding, own);
  await expectRefusal(colleague.call(api.findings.remove, { findingId, version: 1 }), "finding.notOwn");
  await drafter.call(api.findings.remove, { findingId, version: 1 });
  expect(await pageOf(drafter, id, { part: 1 })).toMatchObject({
    problems: [],
    deleted: 1,
    marks: { now: ["deleted"] },
  });
  expect((await pageOf(drafter, id, { show: "rejected" })).problems).toMatchObject([{ section: "deleted" }]);
  expect(await actsOn(id)).toEqual(["confirmed", "rejected"]);
  expect((await drafter.call(api.documents.record, { id })).risk).toBe("none");
});
