import { expect, test } from "vitest";
import { reviewText } from "#engine/index.ts";
import { blocksOf, POLICY } from "./documents.ts";

const findings = (text) => reviewText(blocksOf(text)).findings;

test.each([
  ["本政策适用于注册地和纳税地均在我市的制造业企业。", "本政策适用于依法登记注册的制造业企业。"],
  ["对年产值超过2亿元且年纳税500万元以上的企业，奖励30万元。", "对年产值超过2亿元的企业，奖励30万元。"],
  ["对获评绿色工厂的企业，给予20万元奖励，奖励额不超过其当年地方贡献。", "对获评绿色工厂的企业，给予20万元奖励。"],
  ["对新纳入规上统计的服务业企业，奖励8万元。", "对新达到规上标准的服务业企业，奖励8万元。"],
  ["对购买本市企业生产的机器人的，按售价的10%给予补贴。", "对购买机器人的，按售价的10%给予补贴。"],
  ["对重大文旅项目，可采取“一事一议”方式给予扶持。", "对重大文旅项目，可按照事先公布的统一标准给予扶持。"],
  ["对完成并购（税收落户本县）的企业，给予30万元补助。", "对完成并购的企业，给予30万元补助。"],
  ["对完成股改的企业给予50万元奖励，企业须承诺五年内不迁出本区。", "对完成股改的企业给予50万元奖励。"],
  ["按企业年度地方贡献的60%给予奖励，期限三年；其中第一年全额奖励。", ""],
  ["企业须承诺八年内不迁出本区；若违反承诺，应退回全部资金。", ""],
  ["对将总部迁入我市的企业，一次性补助200万元。", ""],
])("%s becomes “%s”", (text, rewrite) => {
  expect(findings(text)).toMatchObject([{ rewrite }]);
});

test("a stem is never deleted from above its list, and a model clause is offered instead", () => {
  expect(findings("对年纳税500万元以上的企业，给予下列奖励：")).toMatchObject([
    { rewrite: null, suggestion: expect.stringContaining("可参照：“对实施____项目") },
  ]);
});

test("a policy with every rewrite accepted has no finding left", () => {
  const text = blocksOf(POLICY)
    .map((block) => block.text)
    .join("\n");
  const accepted = findings(text).reduceRight(
    (draft, { start, end, rewrite }) => draft.slice(0, start) + rewrite + draft.slice(end),
    text,
  );
  expect(accepted).toContain("（二）依法登记注册；");
  expect(accepted).toContain("按设备投资额的10%给予补助。\n");
  expect(findings(accepted)).toEqual([]);
});
