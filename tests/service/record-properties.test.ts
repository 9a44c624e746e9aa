// Random steps by a drafter, a reviewer and a supervisor, of which the services refuse many. None may change an issued
// paper, shorten a history, or leave two screens with different counts.
import fc from "fast-check";
import { expect, it } from "vitest";
import { ServiceFailure } from "#app/upstream/failure.ts";
import { DECISIONS } from "#contract/common/findings.ts";
import { api } from "#contract/index.ts";
import { CONCLUSIONS } from "#contract/review/particulars/values.ts";
import { untilTaskReviewed } from "#server/direct-client.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText, reviewed } from "../support/documents.ts";
import { expectExactFigures } from "../support/figures.ts";
import { order, revise, untilAnalysed } from "../support/measures.ts";
import { useProduct } from "../support/product.ts";
import { decide, EXCEPTION, findingsOf, issueLetter, reviewOffices, submit, textOf } from "../support/reviewing.ts";

const product = useProduct();

const pick = (values, n) => values[n % values.length];
const conclusionBy = (n) => pick([...CONCLUSIONS, "revise", "revise", "withhold"], n);
const sum = (rows, of) => rows.reduce((total, row) => total + of(row), 0);
const countsOf = (findings) =>
  Object.fromEntries(DECISIONS.map((each) => [each, findings.filter(({ decision }) => decision === each).length]));

async function decideOne(user, id, n) {
  const finding = pick(await findingsOf(user, id), n);
  const decision = pick(["confirmed", "confirmed", "rejected", "rejected", "suspected"], n >> 2);
  return finding && decide(user, finding, decision, { version: finding.version });
}

async function latestSubmission(user, documentId) {
  const { submissions } = await user.call(api.submissions.ofDocument, { documentId });
  return { id: submissions[0]?.id ?? documentId, answer: "意见" };
}

async function correct({ drafter }, id, changes) {
  const { title, stage } = await drafter.call(api.documents.record, { id });
  await drafter.call(api.documents.correct, { id, title, stage, ...changes });
  await untilAnalysed(drafter, id);
}

/** Each takes the world, one of the drafter's documents and a random number. */
const STEPS = {
  drafterDecides: ({ drafter }, id, n) => decideOne(drafter, id, n),
  reviewerDecides: ({ reviewer }, id, n) => decideOne(reviewer, id, n),
  reviewerAdds: ({ reviewer }, id) =>
    reviewer.call(api.documents.addFinding, {
      id,
      quote: LAWFUL,
      standard: "measures-12-1",
      risk: "low",
      reason: "人工",
    }),
  object: async ({ drafter }, id) => {
    const locked = (await findingsOf(drafter, id)).find(({ isLocked }) => isLocked);
    await drafter.call(api.documents.object, { findingId: locked?.id ?? id, reason: "不同意" });
  },
  exempt: async ({ reviewer }, id, n) => {
    const finding = pick(await findingsOf(reviewer, id), n);
    if (!finding) return;
    await decide(reviewer, finding, "rejected", { version: finding.version });
    await reviewer.call(api.ruleLibrary.approveExemption, { findingId: finding.id, reason: "豁免" });
  },
  settleSetAside: async ({ drafter }, id, n) => {
    const setAside = (await findingsOf(drafter, id)).find(({ exemption }) => exemption === "set-aside");
    if (n % 2) await drafter.call(api.documents.rejectSetAside, { id });
    else await drafter.call(api.documents.restore, { findingId: setAside?.id ?? id });
  },
  sendAnother: async ({ drafter, regulator, own }) => {
    own.push((await reviewed(drafter)).id);
    await submit(drafter, own.at(-1), regulator);
  },
  submit: ({ drafter, regulator }, id) => submit(drafter, id, regulator),
  withdraw: async ({ drafter }, id) => drafter.call(api.submissions.withdraw, await latestSubmission(drafter, id)),
  sendBack: async ({ reviewer }, id) => reviewer.call(api.submissions.sendBack, await latestSubmission(reviewer, id)),
  conclude: async ({ reviewer }, id, n) =>
    reviewer.call(api.submissions.conclude, {
      ...(await latestSubmission(reviewer, id)),
      conclusion: conclusionBy(n),
    }),
  issue: (world, id, n) => issueLetter(pick([world.reviewer, world.supervisor], n >> 2), id, conclusionBy(n)),
  recordException: ({ drafter }, documentId, n) =>
    drafter.call(api.particulars.save, { ...EXCEPTION, documentId, version: 0, overwrite: true, ground: 1 + (n % 4) }),
  retitle: (world, id, n) => correct(world, id, { title: `改过的标题${n}`, number: `${n}号` }),
  restage: (world, id, n) => correct(world, id, { stage: pick(["in-force", "draft"], n) }),
  changeKind: (world, id, n) => correct(world, id, { kind: pick(["tender", "policy"], n) }),
  revise: async ({ drafter, own }, id, n) =>
    own.push(await revise(drafter, id, policyText().replace(pick([LOCAL_REWARD, NAMED_SUPPLIER, "无"], n), "删去。"))),
  remove: async ({ drafter, own }, id) => {
    await drafter.call(api.files.remove, { id });
    own.splice(own.indexOf(id), 1, (await reviewed(drafter)).id);
  },
  supervisorDecides: ({ supervisor, copy }, _, n) => decideOne(supervisor, copy, n),
  supervisorOrders: async ({ supervisor, bureau, copy }, _, n) =>
    order(supervisor, bureau, copy, pick(await findingsOf(supervisor, copy), n)),
  finishOrReopen: ({ supervisor, taskId }, _, n) =>
    supervisor.call(api.tasks.setStatus, { id: taskId, status: pick(["finished", "running", "running"], n) }),
};
const OFTEN = [
  "drafterDecides",
  "reviewerDecides",
  "reviewerDecides",
  "reviewerDecides",
  "supervisorDecides",
  "exempt",
  "settleSetAside",
  "sendAnother",
  "submit",
  "conclude",
  "issue",
];
const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...OFTEN), fc.nat(999), fc.nat(999));

/** Two drafts that await review, and a measure in force with its spot check's copy. */
async function openWorld() {
  const offices = await reviewOffices(product);
  const { drafter, regulator } = offices;
  const supervisor = await product.user({ id: product.admin.institutionId }, { roles: ["reviewer"] });
  const own = [];
  for (const stage of ["draft", "draft", "in-force"]) own.push((await reviewed(drafter, policyText(), { stage })).id);
  for (const id of own.slice(0, 2)) await submit(drafter, id, regulator);
  const { id: taskId } = await supervisor.call(api.tasks.create, { name: "抽查" });
  await supervisor.call(api.tasks.drawSample, { id: taskId, size: 1 });
  await untilTaskReviewed(supervisor, taskId);
  const [{ documentId: copy }] = (await supervisor.call(api.tasks.items, { id: taskId })).records;
  return { ...offices, supervisor, own, taskId, copy, papers: new Map(), histories: new Map() };
}

/** Each history must begin with what it held before. A paper that is new is noted, to be read again later. */
async function expectRecordKept({ drafter, own, papers, histories }, documentId) {
  if (!own.includes(documentId)) return;
  for (const { id, history } of await findingsOf(drafter, documentId)) {
    const earlier = histories.get(id) ?? [];
    expect(history.slice(0, earlier.length)).toEqual(earlier);
    histories.set(id, history);
  }
  const { letters, forms } = await drafter.call(api.papers.list, { documentId });
  for (const [id, endpoint, input] of [
    ...letters.map(({ id }) => [id, api.letters.downloadIssued, { id }]),
    ...forms.map(({ id }) => [id, api.papers.reviewForm, { documentId, conclusionId: id }]),
  ]) {
    const read = () => textOf(drafter.download(endpoint, input));
    if (!papers.has(id)) papers.set(id, { documentId, read, text: await read() });
  }
}

async function expectDocumentsAgree(user) {
  for (const { id, counts } of (await user.call(api.files.listVisible, { pageSize: 200 })).records) {
    const cards = await findingsOf(user, id);
    expect(countsOf(cards)).toEqual(counts);
    for (const { decision, history } of cards)
      expect(history.findLast(({ act }) => DECISIONS.includes(act))?.act ?? "suspected").toBe(decision);
  }
}

async function expectFiguresAgree({ supervisor, reviewer, regulator, taskId, copy }) {
  const all = { pageSize: 200 };
  const { tally } = await supervisor.call(api.monitoring.overview, {});
  const categories = await supervisor.call(api.monitoring.byCategory, {});
  for (const decision of DECISIONS) {
    const count = `${decision}Findings`;
    const measures = await supervisor.call(api.monitoring.documents, { count, ...all });
    const clauses = await supervisor.call(api.monitoring.clauses, { count, ...all });
    expect([clauses.counted, sum(categories, (row) => row[count])]).toEqual([tally[count], tally[count]]);
    expect(sum(measures.records, ({ findings }) => findings[decision])).toBe(clauses.total);
    for (const { id, findings } of measures.records.filter(({ isDecidedElsewhere }) => !isDecidedElsewhere))
      expect((await supervisor.call(api.documents.record, { id })).counts).toEqual(findings);
    for (const { finding } of clauses.records.filter(({ finding, orderId }) => finding && !orderId))
      expect(await findingsOf(supervisor, finding.documentId)).toContainEqual(
        expect.objectContaining({ id: finding.id, decision }),
      );
  }
  const { thisYear } = await product.visitor.call(api.portal.counts, {});
  expect(thisYear).toMatchObject({ checked: tally.checked, confirmed: tally.faulted });

  const { counts } = await supervisor.call(api.documents.record, { id: copy });
  expect((await supervisor.call(api.tasks.items, { id: taskId })).records[0].findings).toEqual(counts);
  const work = (await supervisor.call(api.statistics.work, { institutionId: regulator.id })).all;
  const { records } = await reviewer.call(api.submissions.list, { box: "received", ...all });
  expect(work.submissions?.count ?? 0).toBe(records.filter(({ status }) => /returned|concluded/.test(status)).length);
  const mine = { kind: "decisions", userId: supervisor.id };
  for (const decision of ["confirmed", "rejected"])
    expect((await supervisor.call(api.statistics.records, { ...mine, decision })).counted).toBe(counts[decision]);
}

it("no issued paper changes, and no two screens disagree", { timeout: 240_000 }, async () => {
  const world = await openWorld();
  const taken = new Set();
  for (const [index, [name, which, n]] of fc.sample(step, { seed: 17, numRuns: 120, unbiased: true }).entries()) {
    // Half of the steps go to a draft that awaits review, where both sides can act.
    const { records } = await world.reviewer.call(api.submissions.list, { status: "awaiting" });
    const awaiting = records.map(({ documentId }) => documentId);
    const id = pick(which % 2 === 0 && awaiting.length > 0 ? awaiting : world.own, which >> 1);
    try {
      await STEPS[name](world, id, n);
      taken.add(name);
    } catch (error) {
      if (!(error instanceof ServiceFailure && error.kind === "refused")) throw error;
    }
    await expectRecordKept(world, id);
    if (index % 10 === 9) await expectFiguresAgree(world);
    if (index % 40 === 39) {
      await expectDocumentsAgree(world.drafter);
      for (const { documentId, read, text } of world.papers.values()) {
        // Chance seldom corrects a document that already has a paper.
        await STEPS.retitle(world, documentId, 1000 + index);
        expect(await read()).toBe(text);
      }
    }
  }
  await expectExactFigures(product.db);
  // Were nearly all steps refused, the rest would show nothing.
  expect(taken.size).toBeGreaterThan(0.8 * Object.keys(STEPS).length);
  expect(world.papers.size).toBeGreaterThan(2);
});
