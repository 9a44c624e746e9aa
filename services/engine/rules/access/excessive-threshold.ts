import { BENEFIT, MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { DOES_BUSINESS, ELIGIBILITY, ENTERS_TRADE, MUST, ONLY_THEN } from "../../concepts/demands.ts";
import { FIRM, FIRM_AGE } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const AT_LEAST = anyOf("不[得应]?[低少]于 达到? 超过 以上 满");

export const excessiveThreshold: Rule = {
  id: "excessive-threshold",
  summary: "以资本、规模或经营年限作为准入门槛",
  standards: { policy: ["measures-12-1", "measures-12-2"] },
  risk: "medium",
  signs: [
    {
      words: phrase(anyOf("注册资[本金] 实[缴收]资本 净资产 资产总额 总资产", FIRM_AGE), 12, AT_LEAST),
      near: [anyOf(DOES_BUSINESS, "准入 入驻 许可 入库"), anyOf(MUST, ELIGIBILITY)],
      unless: MONEY,
      weak: true,
    },
    {
      words: phrase("自有 拥有 配备 经营场所 营业面积 场地面积 车辆 仓储", 12, "不[得应]?[低少]于 达到", "\\d+"),
      with: [anyOf("准入 从事 经营资格 申请[^，；。]{0,12}(?:许可|核准|资格)", ONLY_THEN)],
      unless: MONEY,
      weak: true,
    },
    {
      words: sentence(
        ENTERS_TRADE,
        30,
        "面积 场地 展厅 仓容 库容 车辆 自有 流动资金 储量 投放",
        14,
        anyOf(AT_LEAST, "不小于"),
      ),
      unless: anyOf(BENEFIT, "罚款"),
      weak: true,
    },
    {
      words: sentence(ENTERS_TRADE, 24, MUST, "当?(?:具?有|具备|拥有|自建|配备)", 10, "[\\d十百千万]", 6, "以上"),
      unless: BENEFIT,
      weak: true,
    },
    { words: phrase("与 距", "现有 已有 同类 原有", 10, "间距 距离 相距", 4, "不[得应]?[低少小]于"), weak: true },
    {
      words: sentence(
        "申请 参[与加] 承接 开办 新办 加入",
        30,
        anyOf(MUST, "不少于"),
        16,
        "[\\d一二两三五六八十百千]+(?:万元|亿元|家|辆|台|吨|个|年)",
        2,
        "以上 ，且 。",
      ),
      with: [anyOf(FIRM, "许可 驾校 学校")],
      unless: anyOf(BENEFIT, "日内 罚款"),
      unlessUnder: MONEY,
      weak: true,
    },
  ],
  excuses: ["national-basis"],
  reason: "该条款以“{words}”作为准入条件，与从事该项业务的实际需要缺乏必要联系，可能排斥中小经营者和新设经营者。",
  suggestion: "建议删除“{words}”的门槛；确需保留的，应说明法律依据及其与安全、质量要求的直接关系。",
  model: "从事____的，应当具备法律、行政法规规定的条件。",
  unlawful: [
    "从事再生资源回收的企业，注册资本不得低于2000万元。",
    "从事建筑垃圾运输的企业应具备以下条件：自有新型密闭运输车不少于80辆，自有产权停车场不小于2万平方米。",
    "开办宠物寄养店的，营业面积不得少于二百平方米。",
    "从事搬家服务的企业，须有十辆以上厢式货车。",
    "新开药店与已有药店的距离不得少于五百米。",
    "参加本次促销活动的商家，上年销售额须在三千万元以上。",
  ],
  lawful: ["鼓励企业增加注册资本，扩大生产。", "从事餐饮服务的，应当有与经营规模相适应的场地。"],
};
