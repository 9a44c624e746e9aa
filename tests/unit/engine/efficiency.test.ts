import { describe, expect, test } from "vitest";
import { CHECKLIST } from "#contract/knowledge/chat/efficiency.ts";
import { checkEfficiency, findPractice } from "#engine/efficiency/check.ts";
import { EFFICIENCY_RULES } from "#engine/efficiency/index.ts";
import { stanceOf } from "#engine/stance.ts";
import { clausesOf } from "#engine/structure/clauses.ts";

const clausesIn = (text) => clausesOf(text.split("\n").map((line) => ({ text: line })));
const checksOf = (text) => checkEfficiency(clausesIn(text), text);

test("every rule file is registered, and every item of the checklist has a rule", () => {
  const files = Object.keys(import.meta.glob("../../../services/engine/efficiency/rules/*.ts"));
  const names = files.map((file) => file.match(/([\w-]+)\.ts$/)[1]).filter((name) => name !== "index");
  expect(EFFICIENCY_RULES.map(({ id }) => id).sort()).toEqual(names.sort());
  expect([...new Set(EFFICIENCY_RULES.map(({ item }) => item))]).toEqual(CHECKLIST);
});

describe.each(EFFICIENCY_RULES)("$id", (rule) => {
  test("has a reason that quotes the clause, a suggestion, a clean example and a flagged one for each sign", () => {
    expect(rule.reason).toMatch(/^该条款.*\{words\}.*。$/);
    expect(rule.suggestion).toMatch(/^建议.+。$/);
    expect(rule.clean).not.toHaveLength(0);
    const examples = rule.flagged.flatMap(clausesIn);
    const isShown = (sign) =>
      examples.some((clause) => findPractice({ ...rule, signs: [sign] }, clause, stanceOf(clause)));
    expect(rule.signs.flatMap((sign, index) => (isShown(sign) ? [] : index))).toEqual([]);
  });

  test.each(rule.flagged)("flags %s", (text) => {
    expect(checksOf(text).map((check) => check.rule)).toContain(rule.id);
  });

  test.each(rule.clean)("leaves alone %s", (text) => {
    expect(checksOf(text)).toEqual([]);
  });
});

test("quotes and locates a clause as it was typed", () => {
  expect(checksOf("第一条 为规范管理,制定本办法。\n第二条 各鄉鎮 每日報送工作進展。")).toMatchObject([
    { location: "第二条", quote: "各鄉鎮 每日報送工作進展。", item: "reporting" },
  ]);
});

test.each(["第五条 不得有下列行为：", "第五条 有下列情形之一的，予以问责："])(
  "leaves alone the items of %s",
  (stem) => {
    const item = "（一）办理施工许可时增加街道预审环节；";
    expect(checksOf(`第五条 实行下列措施：\n${item}`)).toMatchObject([{ location: "第五条第（一）项" }]);
    expect(checksOf(`${stem}\n${item}`)).toEqual([]);
  },
);
