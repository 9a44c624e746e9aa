import { describe, expect, it } from "vitest";
import { classifyIndustry, industryNamed } from "#api/oversight/tasks/industry.ts";
import { findWatchWords } from "#api/oversight/tasks/watch-words.ts";

describe("a document's industry", () => {
  it.each([
    ["a title that names one trade", "某市网约车经营管理办法", "", "transport"],
    ["a text that keeps to one", "若干措施", "药品和医疗器械由医院采购，医院应当公示药品价格。", "health"],
    ["no trade", "某市招商引资若干措施", "对新落户企业给予奖励。", "unclassified"],
    ["two trades alike", "若干措施", "支持旅游、民宿、景区、旅行社和物流、快递、货运、港口。", "unclassified"],
    ["only the issuer's name", "某市农业农村局关于办公用房的通知", "", "unclassified"],
  ])("is told from %s", (_, title, text, industry) => {
    expect(classifyIndustry(title, text)).toBe(industry);
  });

  it("is taken from a sheet only where the cell means one", () => {
    expect(["商贸流通", "Education", "建筑业", "金融 ", "其他", "和"].map(industryNamed)).toEqual([
      ...["commerce", "education", "construction", "finance"],
      ...[undefined, undefined],
    ]);
  });
});

it("finds watch words whatever their width, case, spacing or script, and quotes the text as written", () => {
  expect(findWatchWords("優先選用本 地企業。\nｐｐｐ项目限本地企业", ["本地企业", "PPP", "名录", "a.*"])).toEqual([
    { word: "本地企业", count: 2, excerpt: "優先選用本 地企業。 ｐｐｐ项目限本地企业" },
    { word: "PPP", count: 1, excerpt: expect.stringContaining("ｐｐｐ") },
  ]);
});
