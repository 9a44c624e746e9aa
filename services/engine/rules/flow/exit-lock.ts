import { BENEFIT } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST } from "../../concepts/demands.ts";
import { LOCAL, OUTSIDE } from "../../concepts/locality.ts";
import { FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const MOVES_OUT = anyOf(
  "迁出 迁址 迁离 搬离 外迁 迁往 迁走 撤离 撤资 转出 移出 搬出 (?:迁|变更)至[^，；。]{0,4}外 迁移",
  phrase("变更 改变 转移", 8, "注册地 纳税 税务 统计关系 住所 税收"),
  "(?:减少|调减|抽减)注册资本 减资",
);
const REPAYS = anyOf("退回 退还 追偿 终止 追回 追缴 收回 缴回 返还 取消 违约 停止 清退 补缴");
const NOT_A_FIRM = anyOf("多缴 户籍 户口 居民 村民 坟 管线 树木 设施的? 学籍 注销登记[^；。]*(?:备案|报告)");

export const exitLock: Rule = {
  id: "exit-lock",
  summary: "要求经营者不得迁出，或迁出须退还资金",
  standards: { policy: ["measures-13-3"] },
  risk: "high",
  signs: [
    {
      words: phrase(anyOf("年[之以]?内 期内 期间 承诺 保证", "企业"), 16, "不得? 禁止 不准", 10, MOVES_OUT),
      unless: NOT_A_FIRM,
    },
    { words: sentence(MOVES_OUT, 30, REPAYS), with: [anyOf(BENEFIT, FIRM, "资金")], unless: NOT_A_FIRM },
    {
      words: sentence(MOVES_OUT, 14, anyOf(MUST, "未经"), 20, "同意 批准 审批 审核 会商 会签 结清 清算 补足"),
      with: [FIRM],
      unless: NOT_A_FIRM,
    },
    { words: phrase("不予 暂缓 不得 暂停 从严", 2, "办理 受理 审核 控制", 8, MOVES_OUT), unless: NOT_A_FIRM },
    {
      words: phrase(
        LOCAL,
        8,
        "经营 运营 存续 纳税 注册",
        6,
        "不[得应]?[少低]于 满 达到? 至少",
        "[\\d一二两三五八十]+年",
      ),
      with: [anyOf(MUST, REPAYS)],
    },
    { words: phrase("年[之以]?内 年以上 期内", 6, "留在 扎根 保持在", LOCAL) },
    { words: phrase("承诺", 10, "经营期 存续期 经营年限 持续经营", 8, "年"), weak: true },
    { words: phrase("不得 不准", "把 将", 12, "转 搬 迁", "[到至往]", OUTSIDE), with: [FIRM] },
    { words: sentence("把 将", "注册地 总部 纳税关系", "迁[到至往]", OUTSIDE, 20, anyOf(REPAYS, "交回")) },
    { words: phrase("统计关系 纳税关系 注册地", 10, "不得变[动更] 保持不变"), with: [FIRM] },
    {
      words: phrase(LOCAL, 8, "经营 运营 存续期?", 6, "不短于[\\d一二两三五八十]+年 [\\d三四五六七八十]+年以上"),
      with: [MUST, anyOf(BENEFIT, "乙方")],
    },
    { words: phrase(MUST, 2, "留在 扎根", LOCAL), with: [FIRM], weak: true },
    { words: sentence("变更注册地 申请迁出 外迁", 16, MUST, 2, "先"), with: [FIRM], weak: true },
  ],
  excuses: ["individuals"],
  reason: "该条款规定“{words}”，对经营者在本地的经营年限提出要求或为其迁出设置代价，妨碍经营者自主迁移。",
  suggestion: "建议删除限制迁出、减资及因迁出追回资金的内容；资金监管可改为以项目是否按约完成、申报是否真实为依据。",
  model: "获得资金的企业应当按约定完成____；弄虚作假骗取资金的，依法追回。",
  rewrite: [[phrase("(?<=虚假|作假|骗取[^，；。、]{0,6}|违规|违法)[、或]者?", 10, "迁[出离]", 6, "(?=的|等|、)"), ""]],
  strikes: true,
  unlawful: [
    "获得奖励的企业须承诺八年内不迁出本区。",
    "企业将注册地迁离本市的，应全额退还补助。",
    "高新技术企业申请迁出的，须先经科技部门审批同意。",
    "为稳定税基，年纳税100万元以上的企业当年不予办理迁出和减资登记。",
    "乙方在甲方辖区的实际经营期不得少于十五年。",
    "申请人须承诺获奖后五年内纳税关系保持在本区不变。",
    "受扶持电商企业承诺在本园区持续经营满六年，提前搬离的补交已免租金并退回补贴。",
    "获扶持企业不得把生产线搬到外地。",
    "企业把注册地迁到外市的，奖金全部交回。",
    "总部企业的统计关系在扶持期内不得变动。",
    "获补助的企业须在本市持续运营六年以上。",
    "毕业企业应留在本区发展，否则补交房租。",
    "企业申请迁出的，应先通报招商部门。",
  ],
  lawful: ["各部门不得要求企业承诺不迁出本区。", "企业弄虚作假骗取补助的，应全额退还。"],
};
