import { readFileSync } from "node:fs";
import { beforeEach, expect, it, vi } from "vitest";
import { api } from "#contract/index.ts";
import { reviewed } from "../support/documents.ts";
import { revise } from "../support/measures.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { decide, findingsOf, issueLetter, reviewOffices, submit, textOf } from "../support/reviewing.ts";

const TENDER = readFileSync("public/samples/tender-figures.txt", "utf8");

const product = useProduct();
let offices;
beforeEach(async () => {
  offices = await reviewOffices(product);
});

const tenderOf = async (user, id) => (await user.call(api.tenders.get, { id })).tender;
const statesOf = async (user, id) =>
  Object.fromEntries((await tenderOf(user, id)).checklist.map(({ check, state }) => [check, state]));
const analysed = (user, id) =>
  vi.waitFor(async () => expect((await user.call(api.documents.record, { id })).status).toBe("reviewed"), 20_000);

async function correct(user, id, changes) {
  const { facts, version } = await tenderOf(user, id);
  await user.call(api.tenders.correct, { id, version, ...facts, ...changes });
  await analysed(user, id);
}

it("keeps a tender's checklist and outline, and counts its checks apart", async () => {
  const { drafter, reviewer } = offices;
  const { id, outline, openChecks, counts, findings } = await reviewed(drafter, TENDER);
  expect(await statesOf(drafter, id)).toMatchObject({
    "bid-period": "failed",
    "offer-period": "passed",
    "bid-deposit": "failed",
    "price-weight": "failed",
    "weights-sum": "failed",
    "lowest-price": "not-found",
  });
  expect(outline.map(({ title }) => title)).toContain("第四章 评标办法");
  expect((await tenderOf(drafter, id)).checklist.flatMap((point) => point.findings)).toHaveLength(6);
  expect([openChecks, counts.suspected]).toEqual([6, 7]);
  await expectRefusal(reviewer.call(api.tenders.get, { id }), "record.notFound");

  await decide(
    drafter,
    findings.find(({ standard }) => standard.id === "procurement-33"),
    "rejected",
  );
  expect(await statesOf(drafter, id)).toMatchObject({ "bid-deposit": "rejected" });
  await correct(drafter, id, { budget: 600_000 });
  expect(await statesOf(drafter, id), "a new sum needs a new decision").toMatchObject({ "bid-deposit": "failed" });
});

it("checks again after a correction, which outlasts a new analysis", async () => {
  const { drafter, colleague } = offices;
  const { id } = await reviewed(drafter, TENDER);
  await correct(drafter, id, { budget: "2,000,000", purchase: "services", deadline: null });
  await drafter.call(api.files.analyseAgain, { id });
  await analysed(drafter, id);
  expect(await tenderOf(drafter, id)).toMatchObject({ facts: { budget: 2e6 }, read: { budget: 1.2e6 } });
  expect(await statesOf(drafter, id)).toMatchObject({
    "bid-deposit": "passed",
    "price-weight": "passed",
    "bid-period": "not-found",
  });
  expect((await findingsOf(drafter, id)).map(({ standard }) => standard.id)).not.toContain("procurement-33");
  await expectRefusal(colleague.call(api.tenders.correct, { id, version: 0 }), "document.changed");
});

it("carries corrections to a revised version, but none over a figure that its text has changed", async () => {
  const { drafter } = offices;
  const { id } = await reviewed(drafter, TENDER);
  await correct(drafter, id, { budget: 2e6, buyer: "某中心", deadline: "2030-01-01" });
  const second = await revise(drafter, id, `${TENDER}\n本文件由采购人解释。`);
  expect((await tenderOf(drafter, second)).facts).toMatchObject({ budget: 2e6, deadline: "2030-01-01" });
  expect(await statesOf(drafter, second)).toMatchObject({ "bid-deposit": "passed", "bid-period": "passed" });

  const third = await revise(drafter, second, TENDER.replace("壹佰贰拾万", "壹佰万"));
  expect((await tenderOf(drafter, third)).facts).toMatchObject({ budget: 1e6, buyer: "某中心" });
  expect(await statesOf(drafter, third)).toMatchObject({ "bid-deposit": "failed", "bid-period": "passed" });
});

it("drops a correction when the figure has changed in a line that is not read", async () => {
  const { drafter } = offices;
  const amended = (sum, day) => `${TENDER}\n更正：资金调整为${sum}万元。\n更正：改到${day}收件。`;
  const { id } = await reviewed(drafter, amended(200, "12月30日"));
  await correct(drafter, id, { budget: 2e6, deadline: "2030-12-30" });
  const revisedId = await revise(drafter, id, amended(90, "3月2日"));
  const { facts, read } = await tenderOf(drafter, revisedId);
  expect([facts, read]).toEqual([read, (await tenderOf(drafter, id)).read]);
  expect(await statesOf(drafter, revisedId)).toMatchObject({ "bid-deposit": "failed", "bid-period": "failed" });
});

it("applies the strictest limit from above, and lets nobody loosen it", async () => {
  const { regulator, bureau, drafter } = offices;
  const above = await product.user(regulator, { roles: ["administrator"] });
  const beneath = await product.user(bureau, { roles: ["administrator"] });
  await expectRefusal(drafter.call(api.tenders.setLimits, { version: 0 }), "access.denied");
  await expectRefusal(above.call(api.tenders.setLimits, { version: 0, bidDays: 15 }), "tender.limitOutOfRange");
  await above.call(api.tenders.setLimits, { version: 0, performanceDepositPercent: 3 });
  await expectRefusal(
    beneath.call(api.tenders.setLimits, { version: 0, performanceDepositPercent: 5 }),
    "tender.limitOutOfRange",
  );

  const { findings } = await reviewed(drafter, TENDER);
  expect(findings.find(({ standard }) => standard.id === "procurement-48").reason).toContain("本地规定的上限3%");
  const outsider = await product.user(await product.institution());
  expect(await statesOf(outsider, (await reviewed(outsider, TENDER)).id)).toMatchObject({
    "performance-deposit": "passed",
  });
});

it("freezes the facts with a conclusion, whose report has the checklist and whose letter has no undecided check", async () => {
  const { regulator, drafter, reviewer } = offices;
  const { id, findings } = await reviewed(drafter, TENDER);
  await submit(drafter, id, regulator);
  await decide(
    reviewer,
    findings.find(({ standard }) => standard.id === "procurement-33"),
    "confirmed",
  );
  const { text, annex } = await reviewer.call(api.letters.get, { documentId: id });
  const letter = text.body + annex.flat().join("");
  expect(letter).toContain("3万元÷120万元=2.5%");
  expect(letter).toContain("有5项数值或事实尚待核对");
  expect(letter).not.toContain("6%的扣除");
  await issueLetter(reviewer, id, "revise");

  for (const user of [drafter, reviewer]) await expect(correct(user, id, { budget: 9e6 })).rejects.toThrow();
  expect((await tenderOf(drafter, id)).facts.budget).toBe(1.2e6);
  const report = await textOf(drafter.download(api.papers.reviewForm, { documentId: id }));
  for (const words of ["采购文件公平竞争审查报告", "1,200,000", "文中未找到", "25+50+20=95", "不是审查认定"])
    expect(report).toContain(words);
  expect(report).not.toContain("条例条款");
});
