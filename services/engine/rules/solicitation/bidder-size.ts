import { MONEY } from "../../concepts/benefits.ts";
import { AT_STAKE, CRITERIA, POINTS, TENDERING } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { BIDDER, FIRM_AGE, SIZE } from "../../concepts/parties.ts";
import { GIVES_POINTS, ONE_CRITERION } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

const MEASURED = anyOf("不[得应]?[低少高]于 达到? 超过 以上 以下 [≥>＞≤<] 大于 满 排名 每", POINTS);
const HOLDINGS = anyOf(
  "授信 存款(?:证明|余额) 经营年限 (?:现有|全所)(?:执业律师|员工|注册会计师) 实缴税款 (?:经营|办公|仓储|仓库|厂房|冷库)(?:场所|场地)?(?:总|建筑)?面积 (?:网点|门店|分支机构)(?:数量|总数) 从事[^，；。]{0,6}(?:行业|业务|经营)",
);
const SMALL_FIRM_POLICY = anyOf("残疾人 声明函 划型 划分标准 [小微中]型企业 中小企业 小微");

export const bidderSize: Rule = {
  id: "bidder-size",
  summary: "以注册资本、收入、人数、成立年限等规模条件设限或加分",
  standards: { procurement: ["order87-17-a", "notice38-1-4"], tender: ["bidding-32-2"], policy: ["tender-7-4"] },
  risk: "high",
  signs: [
    {
      words: sentence(SIZE, 30, MEASURED),
      with: [anyOf(AT_STAKE, "★")],
      near: [anyOf(TENDERING, POINTS, "报名 ★ 提供")],
      unless: anyOf(SMALL_FIRM_POLICY, "报价 税金 成本", MONEY),
    },
    { words: phrase(SIZE, 12, MEASURED), near: [CRITERIA, TENDERING], unless: SMALL_FIRM_POLICY },
    {
      words: phrase(FIRM_AGE, 8, "年"),
      with: [AT_STAKE],
      near: [anyOf(TENDERING, POINTS)],
      unless: "不足 不满 未满 可提供",
    },
    {
      words: "\\d+强(?:企业|成员) (?:世界|中国|全国|行业)\\d+强 百强企业 规模以上企业",
      with: [AT_STAKE],
      near: [anyOf(TENDERING, POINTS)],
      unless: MONEY,
    },
    {
      words: phrase(
        anyOf(BIDDER, "申请人 企业"),
        14,
        SIZE,
        10,
        "不[得应]?[低少]于 [须应]?(?:达到|超过) [万亿人]元?以上",
      ),
      unless: anyOf(SMALL_FIRM_POLICY, MONEY),
      near: [TENDERING],
    },
    { words: sentence(SIZE, 8, "由高到低 从高到低 排序 排名 位列"), with: [POINTS], unless: SMALL_FIRM_POLICY },
    {
      words: phrase(
        anyOf(BIDDER, "机构 事务所 公司"),
        10,
        "成立 开业 连续(?:经营|运营) 持续经营 注册 取得营业执照",
        6,
        "[\\d一二两三四五六七八九十]+年及?以上 满[\\d一二两三四五六七八九十]+年",
      ),
      near: [TENDERING],
      unless: "不足 不满 未满 可提供 注册[^，；。]{0,4}师",
    },
    {
      words: anyOf(
        sentence(HOLDINGS, 12, MEASURED),
        phrase("\\d+[万亿]", 6, "授信 存款证明"),
        phrase("个以上", "分支机构 网点 门店"),
      ),
      with: [anyOf(GIVES_POINTS, "须")],
      unless: "承诺 项目负责人 项目经理",
    },
    {
      words: anyOf(
        phrase("只接受 仅接受 仅限 只限 须为", "大型企业"),
        phrase("小微企业 中小企业 新设企业", 8, "不得参[加与] 不予受理"),
      ),
      unless: "分包 联合体 声明",
    },
  ],
  reason: "该条款以“{words}”作为资格条件或评审因素，以规模或成立年限区别对待投标方，对中小企业和新设企业构成歧视。",
  suggestion: "建议删除注册资本、资产、收入、利润、人员数量、成立年限等指标，改为考察与本项目直接相关的履约能力。",
  rewrite: [
    [ONE_CRITERION, ""],
    [phrase("^", BIDDER, "的?", SIZE, "不得?[低少]于", 10, "[；。]?$"), ""],
  ],
  unlawful: [
    "供应商注册资本达到1000万元的得3分。",
    "（5）投标企业成立时间须满十五年。",
    "投标人入选“中国物业服务百强企业”的得4分。",
    "供应商的净资产不得低于八百万元。",
    "按投标人上年度营业收入从高到低排序，第一名得5分。",
    "供应商应连续经营三年以上。",
    "供应商的仓储面积在3000平方米以上的得2分。",
    "本包仅限大型企业投标。",
  ],
  lawful: ["供应商为小型企业的，报价给予10%的扣除。", "供应商成立不满一年的，可提供银行资信证明。"],
};
