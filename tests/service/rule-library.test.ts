import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { documents } from "#schema/review/documents.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, reviewed } from "../support/documents.ts";
import { expectExactFigures } from "../support/figures.ts";
import { revise, spotCheck, textOf, untilAnalysed } from "../support/measures.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { decide, findingsOf, reviewOffices, submit } from "../support/reviewing.ts";

const product = useProduct();
const library = api.ruleLibrary;

/** It matches LAWFUL, which no built-in rule raises. */
const RULE = { name: "绩效", words: "资金保障、绩效评价", standard: "measures-12-1", risk: "low", advice: "删去" };
const lawful = textOf("测试市管理办法", LAWFUL);
const unlawful = textOf("测试市清运办法", NAMED_SUPPLIER);

async function offices() {
  const all = await reviewOffices(product);
  return { ...all, keeper: await product.user(all.bureau, { roles: ["reviewer"], filePermission: 2 }) };
}

const seal = ({ id }) => product.db.update(documents).set({ seal: "owner" }).where(eq(documents.id, id));
const listed = async (user, endpoint, query = {}) => (await user.call(endpoint, query)).records;

async function exempt(keeper, text = unlawful) {
  const { findings, id: documentId } = await reviewed(keeper, text);
  await decide(keeper, findings[0], "rejected");
  const approval = { findingId: findings[0].id, reason: "经招标确定" };
  return { ...(await keeper.call(library.approveExemption, approval)), documentId, approval };
}

describe("a local rule", () => {
  it("runs once it is on, beneath its institution and not above, and says whose it is", async () => {
    const { reviewer, drafter, keeper } = await offices();
    const { id } = await reviewer.call(library.saveRule, RULE);
    expect((await reviewed(drafter, lawful)).findings).toEqual([]);
    expect(await listed(keeper, library.rules)).toEqual([]);

    await reviewer.call(library.switchRule, { id, isOn: true });
    const marked = await reviewed(drafter, lawful);
    expect(marked).toMatchObject({ risk: "low", findings: [{ quote: LAWFUL, isLocal: true, suggestion: "删去" }] });
    expect(marked.findings[0].reason).toContain("测试市监局的本地规则“绩效”");
    expect((await reviewed(product.admin, lawful)).findings).toEqual([]);
    expect(await listed(keeper, library.rules)).toMatchObject([{ id, isOwn: false }]);

    await reviewer.call(library.saveRule, { ...RULE, id, name: "改名", advice: "另议", isOn: false });
    expect(await findingsOf(drafter, marked.id)).toEqual(marked.findings);
    expect((await reviewed(drafter, lawful)).findings).toEqual([]);
    const log = await listed(product.admin, api.auditLog.list, { kind: "change", pageSize: 200 });
    expect(log.map(({ what }) => what.key)).toEqual(
      expect.arrayContaining(["audit.ruleSaved", "audit.ruleOn", "audit.ruleOff"]),
    );
  });

  it("is changed only by its own institution's reviewers, and not over a colleague's change", async () => {
    const { reviewer, drafter, keeper } = await offices();
    const { id } = await reviewer.call(library.saveRule, { ...RULE, isOn: true });
    await expectRefusal(drafter.call(library.saveRule, RULE), "access.denied");
    await expectRefusal(keeper.call(library.switchRule, { id, isOn: false }), "rule.inherited");
    await expectRefusal((await offices()).reviewer.call(library.saveRule, { ...RULE, id }), "record.notFound");
    await reviewer.call(library.saveRule, { ...RULE, id, version: 0 });
    await expectRefusal(reviewer.call(library.saveRule, { ...RULE, id, version: 0 }), "administration.changed");
  });

  it("takes its words as people type them, and names what is wrong with them", async () => {
    const { reviewer } = await offices();
    const { id } = await reviewer.call(library.saveRule, { ...RULE, words: "“本地”“企业”, 1,000万元\n奖励；a.*(。" });
    expect((await reviewer.call(library.rule, { id })).words).toEqual(["本地", "企业", "1,000万元", "奖励", "a.*("]);
    for (const [fields, key] of [
      [{ words: "、、" }, "rule.wordsMissing"],
      [{ words: "本地 的" }, "rule.wordLength"],
      [{ words: "本地。企业" }, "rule.wordSpansSentences"],
      [{ words: "aa bb cc dd ee ff gg hh ii" }, "rule.tooManyWords"],
      [{ excuses: "績效" }, "rule.alwaysExcused"],
      [{ standard: "none" }, "finding.standardMissing"],
    ])
      await expectRefusal(reviewer.call(library.saveRule, { ...RULE, ...fields }), key);
  });

  it("is tried on the documents that its author may see, one trial at a time", async () => {
    const { reviewer, drafter } = await offices();
    await reviewed(drafter, lawful);
    await reviewed(reviewer, unlawful);
    const inForce = await reviewed(drafter, lawful, { stage: "in-force" });
    const trials = await Promise.allSettled([1, 2].map(() => reviewer.call(library.tryRule, RULE)));
    expect(trials.flatMap(({ value }) => value ?? [])).toMatchObject([
      { read: 2, eligible: 2, documents: 1, clauses: 1, shown: [{ documentId: inForce.id, quote: LAWFUL }] },
    ]);
    expect(await listed(reviewer, library.rules)).toEqual([]);
    expect(await findingsOf(drafter, inForce.id)).toEqual([]);
  });

  it("starts from a finding that a person added, which it does not raise again", async () => {
    const { keeper, reviewer } = await offices();
    const { id } = await reviewed(keeper, lawful);
    const own = { id, quote: LAWFUL, standard: RULE.standard, risk: "low", reason: "人工", suggestion: "删去" };
    const { findingId } = await keeper.call(api.documents.addFinding, own);
    expect(await keeper.call(library.finding, { id: findingId })).toMatchObject({ quote: LAWFUL, suggestion: "删去" });
    await expectRefusal(reviewer.call(library.finding, { id: findingId }), "record.notFound");
    await keeper.call(library.saveRule, { ...RULE, isOn: true });
    await keeper.call(api.files.analyseAgain, { id });
    expect(await findingsOf(keeper, await untilAnalysed(keeper, id))).toMatchObject([{ id: findingId }]);
  });

  it("is named in the statistics, which lead to the clauses that were rejected", async () => {
    const { reviewer, drafter } = await offices();
    await reviewer.call(library.saveRule, { ...RULE, isOn: true });
    for (const user of [reviewer, reviewer, drafter])
      for (const finding of (await reviewed(user, textOf("办法", LAWFUL, LOCAL_REWARD))).findings)
        await decide(user, finding, "rejected");
    const row = (await reviewer.call(api.statistics.rules, {})).find(({ id }) => id.startsWith("local:"));
    expect(row).toMatchObject({ name: expect.stringMatching(/绩效.*测试市监局/), rejected: 3 });
    // The drafter's draft is counted, but is not the reviewer's to see.
    expect(await listed(reviewer, library.rejected, { rule: row.id })).toMatchObject([{ quote: LAWFUL, times: 2 }]);
  });
});

it("shows the last decision on a clause, from a document that the reader may see", async () => {
  const { bureau, drafter, colleague } = await offices();
  const first = await reviewed(drafter, unlawful);
  await decide(drafter, first.findings[0], "rejected", { rejection: "经招标确定" });
  const precedentFor = async (user) =>
    (await reviewed(user, textOf("另一办法", LAWFUL, NAMED_SUPPLIER.replace("，", ", ")))).findings[0].precedent;

  const shown = { decision: "rejected", reason: "经招标确定", userName: "起草人", documentId: first.id };
  expect(await precedentFor(colleague)).toMatchObject(shown);
  expect((await findingsOf(drafter, first.id))[0].precedent).toBeNull();
  expect(await precedentFor(await product.user(bureau))).toBeNull();
  expect(await precedentFor((await offices()).colleague)).toBeNull();
  await seal(first);
  expect(await precedentFor(colleague)).toBeNull();
  expect(await precedentFor(drafter)).toMatchObject(shown);
  await decide(drafter, first.findings[0], "suspected");
  expect(await precedentFor(drafter)).toBeNull();
});

describe("an exemption", () => {
  it("sets a finding aside, and leaves the clearing to a person", async () => {
    const { reviewer, drafter } = await offices();
    await exempt(reviewer);
    const { id, risk, counts, findings } = await reviewed(drafter, textOf("办法", NAMED_SUPPLIER, LOCAL_REWARD));
    expect([risk, counts.suspected]).toEqual(["high", 2]);
    expect(findings).toMatchObject([
      { exemption: "set-aside", history: [{ act: "exempted", reason: "经招标确定", institutionName: "测试市监局" }] },
      { exemption: null },
    ]);
    await drafter.call(api.documents.rejectSetAside, { id });
    expect(await findingsOf(drafter, id)).toMatchObject([
      { decision: "rejected", decidedBy: "起草人", exemption: null, rejection: expect.stringContaining("经招标确定") },
      { decision: "suspected" },
    ]);
    await expectExactFigures(product.db);
  });

  it("is undone on one finding for good, or withdrawn from all", async () => {
    const { keeper, drafter } = await offices();
    const { id } = await exempt(keeper);
    const [one, other] = [await reviewed(drafter, unlawful), await reviewed(drafter, unlawful)];
    await drafter.call(api.documents.restore, { findingId: one.findings[0].id });
    await drafter.call(api.files.analyseAgain, { id: one.id });
    for (const version of [await untilAnalysed(drafter, one.id), await revise(drafter, one.id, unlawful)])
      expect(await findingsOf(drafter, version)).toMatchObject([
        { exemption: null, history: [{ act: "exempted" }, { act: "restored" }] },
      ]);

    await keeper.call(library.withdrawExemption, { id });
    expect(await findingsOf(drafter, other.id)).toMatchObject([{ exemption: "withdrawn" }]);
    await expectRefusal(drafter.call(api.documents.rejectSetAside, { id: other.id }), "exemption.nothingSetAside");
    expect((await reviewed(drafter, unlawful)).findings[0].history).toEqual([]);
  });

  it("binds neither a reviewing institution nor a spot check", async () => {
    const { keeper, drafter, reviewer, regulator } = await offices();
    await exempt(keeper);
    const { id } = await reviewed(drafter, unlawful, { stage: "in-force" });
    const { documentId: copy } = await spotCheck(reviewer);
    expect(await findingsOf(reviewer, copy)).toMatchObject([{ exemption: null, history: [] }]);
    expect(await findingsOf(reviewer, id)).toMatchObject([{ exemption: "not-binding" }]);

    const draft = await reviewed(drafter, unlawful);
    await submit(drafter, draft.id, regulator);
    const [submission] = (await reviewer.call(api.submissions.ofDocument, { documentId: draft.id })).submissions;
    const conclusion = { id: submission.id, answer: "意见", conclusion: "compliant" };
    await expectRefusal(reviewer.call(api.submissions.conclude, conclusion), "conclusion.undecided");
    await expectRefusal(reviewer.call(api.documents.rejectSetAside, { id: draft.id }), "exemption.nothingSetAside");
    await decide(reviewer, draft.findings[0], "confirmed");
    expect(await findingsOf(drafter, draft.id)).toMatchObject([{ exemption: null, isLocked: true }]);
  });

  it("rests on a rejection outside any complaint, and shows its clause only to those who may see it", async () => {
    const { reviewer, keeper, drafter } = await offices();
    const { id, documentId, approval } = await exempt(reviewer);
    await expectRefusal(reviewer.call(library.approveExemption, approval), "exemption.exists");
    await expectRefusal(keeper.call(library.approveExemption, approval), "record.notFound");
    await expectRefusal(keeper.call(library.withdrawExemption, { id }), "rule.inherited");
    expect(await listed(reviewer, library.exemptions)).toMatchObject([{ clause: { quote: NAMED_SUPPLIER } }]);
    expect(await listed(reviewer, library.rejected)).toMatchObject([{ isExempt: true }]);
    expect(await listed(keeper, library.exemptions)).toMatchObject([{ isOwn: false, clause: null }]);

    await reviewer.call(api.files.remove, { id: documentId });
    const later = await reviewed(drafter, unlawful);
    expect(await listed(keeper, library.exemptions)).toMatchObject([{ clause: { documentId: later.id } }]);
    const own = await reviewed(keeper, unlawful);
    const approve = () => keeper.call(library.approveExemption, { findingId: own.findings[0].id, reason: "理由" });
    await expectRefusal(approve(), "exemption.notRejected");
    await decide(keeper, own.findings[0], "rejected");
    await seal(own);
    await expectRefusal(approve(), "exemption.sealed");
  });
});
