import { phrase } from "../../concepts/concept.ts";
import { GIVES_POINTS, ONE_CRITERION } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

export const unrelatedFactor: Rule = {
  id: "unrelated-factor",
  summary: "以赠品、捐赠、论著等与质量无关的事项加分",
  standards: { procurement: ["order87-55-a", "procurement-20-2"], tender: ["bidding-32-2"] },
  risk: "medium",
  signs: [
    {
      words:
        "捐[赠款助] 慈善 扶贫 助学 公益活动 党建工作 党支部 党组织 工会 媒体[^，；。]{0,4}报道 广告 装帧 赠送 赠品 垫资 额外优惠 优惠条件 (?:免费)?增值服务 付款(?:方式|条件|期限) 再付款 装订 留学 胶装 吸纳[^，；。]{0,4}就业",
      with: [GIVES_POINTS],
      unless: "方案 农副产品 偏离 业绩 案例 不予加分",
    },
    {
      words: phrase("参与过? 参编 主编 起草 主持", 20, "(?:国家|行业|地方|团体)标准 标准化?(?:技术)?委员会"),
      with: [GIVES_POINTS],
    },
    { words: phrase("出版 发表", 24, "书籍 专著 论文 文章"), with: [GIVES_POINTS] },
  ],
  oncePer: "item",
  reason: "该条款以“{words}”加分，该事项与所购货物、服务的质量和合同履行无关。",
  suggestion: "建议删除该评分项，将分值调整到与采购需求直接相关的技术、服务指标上。",
  rewrite: [[ONE_CRITERION, ""]],
  unlawful: [
    "投标人近三年有公益捐赠记录的得2分。",
    "投标人参与起草国家标准的，每项得2分。",
    "团队成员在核心期刊发表论文的，每篇得1分。",
  ],
  lawful: ["所投产品符合国家标准的得2分。"],
};
