import { describe, expect, test } from "vitest";
import { ENGINE_VERSION, reviewText } from "#engine/index.ts";
import { blocksOf, POLICY, PURCHASE, tableOf } from "./documents.ts";

const review = (text, options) => reviewText(blocksOf(text), options);
const summary = ({ findings }) => findings.map(({ location, standard }) => `${location} ${standard}`);

describe("a policy", () => {
  test("gets one finding for each offending clause, in order", () => {
    expect(summary(review(POLICY))).toEqual([
      "第二条第（二）项 measures-19-3",
      "第三条 measures-19-4",
      "第四条 measures-15-2",
      "第六条 measures-13-3",
    ]);
  });

  test("is quoted by the sentence, with a reason that names the offending words", () => {
    expect(review(POLICY).findings[1]).toMatchObject({
      quote: "对新引进的企业，按其年度地方经济贡献的60%给予奖励，期限为3年。",
      category: "costs",
      risk: "high",
      source: "rule",
      rule: "tax-linked-reward",
      reason: expect.stringContaining("“按其年度地方经济贡献的60%给予奖励”"),
    });
  });

  test("gets one finding for a clause that breaches two standards", () => {
    const { findings } = review("对在本区注册并纳税的软件企业给予奖励，企业须承诺五年内不迁出本区。");
    expect(findings).toHaveLength(1);
    const [{ standard, furtherStandards }] = findings;
    expect([standard, ...furtherStandards].sort()).toEqual(["measures-13-3", "measures-19-3"]);
  });

  test("is offered a rewritten clause where that is safe", () => {
    const [finding] = review("对在本区注册并纳税的软件企业，给予最高50万元奖励。").findings;
    expect(finding.suggestion).toContain("可修改为：“对依法登记注册的软件企业，给予最高50万元奖励。”");
  });

  test("is rewritten in its own characters, not the folded ones", () => {
    const [finding] = review("对在本区注册并纳税的帐篷企业(含 A 类)，给予最高５０万元奖励。").findings;
    expect(finding.rewrite).toBe("对依法登记注册的帐篷企业(含 A 类)，给予最高５０万元奖励。");
  });

  test("is offered no rewrite that would still offend", () => {
    const [finding] = review("对在本区注册并纳税的甲软件公司给予奖励，其产品统一交由乙公司销售。").findings;
    expect(finding.suggestion).not.toContain("可修改为");
  });

  test("has a named place read as 本区 is", () => {
    const [finding] = review("对在番禺区注册并纳税的企业，给予20万元奖励。").findings;
    expect(finding).toMatchObject({ standard: "measures-19-3", reason: expect.stringContaining("番禺区") });
  });
});

describe("the kind of document", () => {
  test.each([
    ["policy", POLICY],
    ["policy", "某市政府采购文件编制管理办法\n第一条 采购人应当依法编制采购文件，平等对待供应商。"],
    ["procurement", PURCHASE],
    ["tender", "某桥梁工程施工招标文件\n招标人为某市公路中心，本项目划分为两个标段。"],
    ["procurement", "评分表\n本项目供应商每提供一份合同得2分。"],
  ])("is inferred as %s", (kind, text) => {
    expect(review(text).kind).toBe(kind);
  });

  test("decides which law is cited, and can be overridden", () => {
    expect(summary(review(PURCHASE))).toEqual([
      "一、供应商资格要求 第2项 order87-17-a",
      "二、评分标准 第1项 procurement-20-7",
    ]);
    expect(summary(review(PURCHASE, { kind: "tender" }))).toEqual([
      "一、供应商资格要求 第2项 bidding-32-2",
      "二、评分标准 第1项 bidding-32-7",
    ]);
  });
});

describe("stance and scope", () => {
  test.each([
    ["a ban on the practice", "不得要求投标人在本市设立分公司。"],
    ["a repeal", "废止按地方经济贡献给予奖励的规定。"],
    ["an amendment", "删去第五条中“十年内不迁出本区”的内容。"],
    ["a checklist", "检查是否存在优先采购本地企业产品的条款。"],
    ["a right to complain", "企业发现被要求在本市注册才能获得补贴的，可以举报。"],
    ["a list of banned practices", "第三条 政策措施不得含有下列内容：\n（一）要求优先采购本地企业生产的产品；"],
    ["aid to individuals", "对落户本市的高校毕业生，给予每人一万元生活补贴。"],
    ["internal management", "机关公务用车由机关事务局统一调度。"],
    ["the name of a form", "总部企业经济贡献奖励申请表（原件，加盖公章）；"],
  ])("%s is no violation", (_, text) => {
    expect(review(text).findings).toEqual([]);
  });

  test.each([
    ["a ban on firms", "名录以外的企业不得承接本县工程。"],
    ["what follows a ban after a semicolon", "不得指定中介机构；获奖企业须承诺十年内不迁出本区。"],
    [
      "a section after a preamble with a ban",
      "为防止出台限制竞争的政策，现通知如下：\n一、获奖企业须承诺十年内不迁出本区。",
    ],
    ["a demand backed by an order to rectify", "各学校应当使用甲公司的监控设备，未使用的限期整改。"],
    ["a clean-up of something else", "河道清理工程统一交由甲公司实施，费用按协议结算。"],
    ["a local legal basis", "依照《云川市招商引资条例》，对入驻园区的企业免征房产税。"],
  ])("%s is still reviewed", (_, text) => {
    expect(review(text).findings).toHaveLength(1);
  });
});

describe("a table", () => {
  test("has a cell read with its row's label", () => {
    const blocks = tableOf([
      ["评分项", "评分标准"],
      ["注册资本", "1000万元以上的得3分。"],
      ["保修期", "三年以上的得3分。"],
    ]);
    const { findings } = reviewText(blocks, { kind: "procurement" });
    expect(findings).toMatchObject([
      { location: "表1第2行", standard: "order87-17-a", quote: "1000万元以上的得3分。" },
    ]);
  });

  test("has the tiers of one scale reported once", () => {
    const text = "1.营业收入5000万元以上的，得5分；\n2.营业收入1000万元以上的，得2分。";
    expect(review(text, { kind: "procurement" }).findings).toHaveLength(1);
  });
});

test("a finding from the scorer alone says so, and names a standard", () => {
  const [finding] = review("各镇卫生院的化验标本今后都送到乙医学检验所去做。").findings;
  expect(finding).toMatchObject({ source: "scorer", rule: null, risk: "low", category: "market-access" });
  expect(finding.reason).toContain("统计模型");
});

test("an empty document has no findings", () => {
  expect(reviewText([])).toEqual({ kind: "policy", concernsBusiness: false, findings: [], tender: null });
});

test("the version carries a digest of the rules and the model", () => {
  expect(ENGINE_VERSION).toMatch(/^\d+\.[0-9a-f]{8}$/);
});
