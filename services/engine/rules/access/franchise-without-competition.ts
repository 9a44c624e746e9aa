import { anyOf, sentence } from "../../concepts/concept.ts";
import { ONE_FIRM, STATE_OWNED } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const franchiseWithoutCompetition: Rule = {
  id: "franchise-without-competition",
  summary: "未经竞争程序授予特许经营权",
  standards: { policy: ["measures-10-2"], procurement: ["procurement-20-6"], tender: ["bidding-32-5"] },
  risk: "high",
  signs: [
    {
      words: sentence(
        "特许经营权? 独家经营权 专营权 经营权",
        12,
        "授予 授权给? 交由 交给 划归 划转 配置给 注入 由",
        6,
        anyOf(ONE_FIRM, STATE_OWNED),
      ),
    },
    {
      words: sentence(
        "授予 授权 确定 指定 明确 同意",
        8,
        anyOf(ONE_FIRM, STATE_OWNED),
        24,
        "特许经营 独家经营 专营权 经营权",
      ),
    },
    { words: sentence(anyOf(ONE_FIRM, STATE_OWNED), 8, "取得 获得 享有 作为 为", 20, "特许经营 独家经营") },
    {
      words: "直接(?:授予|授权|确定|指定|委托|签订) 协议(?:授予|方式) 不再?(?:另行|进行|组织)?招标 招商(?:引资)?方式",
      with: ["特许"],
    },
    { words: sentence("特许经营 经营区域 经营权", 20, "补充协议 补签 扩大到 注入"), with: [ONE_FIRM], weak: true },
  ],
  excuses: ["open-competition"],
  reason: "该条款规定“{words}”，未经招标、谈判等公平竞争程序即确定特许经营者。",
  suggestion: "建议删除直接确定经营者的内容，改为“通过招标、谈判等公平竞争方式选择特许经营者”。",
  model: "____的特许经营者通过招标等公平竞争方式选择，期限为__年。",
  unlawful: [
    "将城区管道燃气特许经营权授予甲燃气公司。",
    "甲方授予乙方在本县行政区域内独家经营管道燃气的权利，期限三十年。",
    "授权市公用事业集团作为本市再生水利用项目的特许经营者，相关手续后补。",
    "地下综合管廊特许经营者采取直接委托方式确定。",
    "乙公司的特许经营区域扩大到各乡镇，双方补签协议。",
  ],
  lawful: ["通过公开招标选择管道燃气特许经营者。"],
};
