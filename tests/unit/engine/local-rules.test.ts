import { expect, it } from "vitest";
import { reviewText, withLocalFindings } from "#engine/index.ts";
import { NAMED_SUPPLIER } from "../../support/documents.ts";

const RULE = {
  id: "local:1",
  name: "会员",
  owner: "测试局",
  words: ["杭州市", "协会会员"],
  excuses: ["自愿"],
  standard: "measures-12-4",
  risk: "medium",
  advice: "删去",
};
const CLAUSE = "承接单位应当是杭州市环卫协会会员。";
const blocksOf = (text) => text.split("\n").map((line) => ({ text: line }));
const found = (text, rule = {}, kind = "policy") => withLocalFindings([], blocksOf(text), kind, [{ ...RULE, ...rule }]);

it.each([
  [CLAUSE, 1],
  ["承接單位應當是杭州市環衛協 會會\u3000員。", 1],
  ["承接单位应当在杭州市。环卫协会会员另行登记。", 0],
  ["承接单位可以自愿成为杭州市环卫协会会员。", 0],
  ["下列事项由企业自愿选择：\n（一）成为杭州市环卫协会会员；\n（二）参加年度培训。", 0],
  ["各部门不得要求承接单位是杭州市环卫协会会员。", 0],
  [`□${CLAUSE}\n☑承接单位不限。`, 0],
  [`☑${CLAUSE}\n□承接单位不限。`, 1],
])("in %j marks %i", (text, count) => {
  expect(found(text)).toHaveLength(count);
});

it("takes words as text, and runs only where its standard applies", () => {
  expect(found(CLAUSE, { words: ["杭州.*会员"] })).toEqual([]);
  expect(found("型号应当是 a.*( 系列产品。", { words: ["a.*（"] })).toHaveLength(1);
  expect(found(CLAUSE, {}, "procurement")).toEqual([]);
});

it("does not repeat a finding under the same standard", () => {
  const blocks = blocksOf(NAMED_SUPPLIER);
  const { findings } = reviewText(blocks, { kind: "policy" });
  const rule = { ...RULE, words: ["清运业务"] };
  expect(withLocalFindings(findings, blocks, "policy", [{ ...rule, standard: findings[0].standard }])).toEqual(
    findings,
  );
  expect(withLocalFindings(findings, blocks, "policy", [rule])).toHaveLength(2);
});

it("takes the place of the scorer's guess, and raises a lower risk without losing the rewrite", () => {
  const [local] = found(CLAUSE);
  const over = (earlier) => withLocalFindings([earlier], blocksOf(CLAUSE), "policy", [RULE]);
  const builtIn = { ...local, rule: "built-in", risk: "low", reason: "原因。", rewrite: "改写" };
  expect(over({ ...builtIn, source: "scorer", standard: "measures-11-1" })).toEqual([local]);
  expect(over(builtIn)).toEqual([{ ...builtIn, risk: "medium", reason: `原因。${local.reason}` }]);
});

it("says how many clauses it left unmarked", () => {
  const findings = found(Array(60).fill(CLAUSE).join("\n"));
  expect(findings).toHaveLength(50);
  expect(findings.at(-1).reason).toContain("另有10处");
});
