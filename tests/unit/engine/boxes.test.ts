import { expect, test } from "vitest";
import { reviewText } from "#engine/index.ts";
import { blocksOf, tableOf } from "./documents.ts";

const quotes = (blocks) => reviewText(blocks, { kind: "tender" }).findings.map(({ quote }) => quote);

test.each([
  "□投标人须为国有企业",
  "☐ 1.投标人须为国有企业。注册资本不得低于5000万元。",
  "3.2 □投标人须为国有企业。",
  "资格要求：☑不限所有制 □投标人须为国有企业",
  "是否允许外地企业参加投标：☑允许 □不允许",
  "是否允许外地企业参加投标：□允许 □不允许",
  "是否允许外地企业参加投标：是☑ 否□",
  "是否要求投标人在本市设立分公司：□是 ☑否",
  "本项目☑接受□不接受外地企业投标。",
  "是否允许外地企业参加投标：\n☑允许\n□不允许",
])("what is not ticked is not in force: %s", (text) => {
  expect(quotes(blocksOf(text))).toEqual([]);
});

test.each([
  "☑投标人须为国有企业",
  "■投标人须为国有企业",
  "□√投标人须为国有企业",
  "资格要求：□不限所有制 ☑投标人须为国有企业",
  "是否允许外地企业参加投标：□允许 ☑不允许",
  "是否允许外地企业参加投标：允许□ 不允许☑",
  "是否接受外地企业投标：否",
  "是否要求投标人在本市设立分公司：☑是 □否",
  "外地企业参加投标：□允许 ☑不允许",
  "本项目□接受☑不接受外地企业投标。",
  "本项目☑不接受□接受外地企业投标。",
  "是否允许外地企业参加投标：\n□允许\n☑不允许",
  "投标人须为国有企业，名称为□□公司。",
])("what is ticked or answered is: %s", (text) => {
  expect(quotes(blocksOf(text))).toEqual([text]);
});

test("a line after an unticked option is still read", () => {
  expect(quotes(blocksOf("□本项目接受联合体参加投标\n投标人须为国有企业"))).toEqual(["投标人须为国有企业"]);
});

test("a question is answered by the cell beside it", () => {
  const rows = (answer) => tableOf([["1.4.2", "是否允许外地企业参加本项目的投标活动", answer]]);
  expect(quotes(rows("□允许 ☑不允许"))).toHaveLength(1);
  expect(quotes(rows("☑允许 □不允许"))).toEqual([]);
});
