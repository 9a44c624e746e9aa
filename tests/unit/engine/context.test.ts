import { describe, expect, test } from "vitest";
import { reviewText } from "#engine/index.ts";
import { blocksOf } from "./documents.ts";

const review = (...lines) => reviewText(blocksOf(lines.join("\n")));
const REWARDS = ["第二条 对建成智能车间的，给予30万元奖励。", "第三条 对首次参加国际展会的，按展位费的50%给予补助。"];

describe("a condition that governs rewards", () => {
  test("in the scope article is reported once, and names them", () => {
    expect(review("第一条 本办法适用于在本区注册的企业。", ...REWARDS).findings).toMatchObject([
      { location: "第一条", standard: "measures-19-3", reason: expect.stringContaining("共2处，见第二条；第三条。") },
    ]);
  });

  test("in a stem names the items beneath it, and no others", () => {
    const { findings } = review(
      "第一条 对在本区注册的企业，给予下列奖励：",
      "（一）建成智能车间的，奖励30万元；",
      "（二）建成绿色工厂的，奖励20万元。",
      REWARDS[0],
    );
    expect(findings).toMatchObject([{ reason: expect.stringContaining("见第一条第（一）项；第一条第（二）项。") }]);
  });

  test("in a definition names the rewards that use the term", () => {
    const { findings } = review(
      "第一条 本办法所称总部企业，是指在本市注册并汇总纳税的企业。",
      ...REWARDS,
      "第四条 对总部企业给予100万元办公用房补助。",
    );
    expect(findings).toMatchObject([{ location: "第一条", reason: expect.stringContaining("共1处，见第四条。") }]);
  });
});

describe("a text that does not concern businesses", () => {
  const APPOINTMENT = ["云川市人民政府关于李明等同志职务任免的通知", "李明任市城投公司总经理。"];
  const NEAR_MISS = "各镇卫生院的化验标本今后都送到乙医学检验所去做。";

  test.each([[APPOINTMENT], [["亲爱的妈妈：", "我在新公司一切都好，月底回家看您。"]], [["明天下午三点在二楼开会。"]]])(
    "says so: %s",
    (lines) => expect(review(...lines)).toMatchObject({ concernsBusiness: false, findings: [] }),
  );

  test("is not searched for near misses, though a plain violation is found", () => {
    expect(review(NEAR_MISS)).toMatchObject({ concernsBusiness: true, findings: [{ quote: NEAR_MISS }] });
    const { findings } = review(...APPOINTMENT, NEAR_MISS, "外地企业不得参加本市工程投标。");
    expect(findings).toMatchObject([{ standard: "measures-15-1" }]);
  });
});

test("a licence that a local text creates is asked about once", () => {
  const { findings } = review(
    "第一条 从事游船经营的，应当申请办理游船经营许可证。",
    "第二条 未取得游船经营许可证的，不得售票经营。",
    "第三条 从事码头经营的，应当申领码头服务资格证。",
  );
  expect(findings).toMatchObject([
    { source: "check", location: "第一条", reason: expect.stringContaining("见第二条") },
    { source: "check", location: "第三条" },
  ]);
});
