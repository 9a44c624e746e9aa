import { BENEFIT, MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const caseByCaseDeal: Rule = {
  id: "case-by-case-deal",
  summary: "Support is negotiated firm by firm",
  standards: { policy: ["measures-19-1", "measures-19-5"] },
  risk: "high",
  signs: [
    {
      words: "一事一[议策] 一企一[策议] 一项一[策议] 一户一策 一项目一(?:方案|策) 特事特办",
      with: [anyOf(BENEFIT, "政策 招商 引进 落户 投资 贡献 项目")],
      unless: "已享受 村民 村级 筹资 整治 治理 整改 减排 帮扶 监管 应急 化解",
    },
    {
      words: phrase("具体情况 实际情况 个案 另行 单独 专题", 2, "研究 商定 协商 议定 确定"),
      with: [MONEY, anyOf(FIRM, "项目")],
      weak: true,
    },
    {
      words: anyOf(
        "个性化(?:协议|政策|扶持) 量身(?:定制|制定) 上不封顶 特殊(?:扶持|奖励|政策)",
        phrase("不受 突破", 8, "限额 上限 条件限制 比例"),
      ),
      with: [BENEFIT, anyOf(FIRM, "项目")],
      weak: true,
    },
  ],
  excuses: ["individuals"],
  reason: "该条款以“{words}”的方式确定扶持对象或力度，没有公开、客观的标准，实质是向特定经营者给予选择性优惠。",
  suggestion: "建议删除“{words}”的表述，事先公布统一的支持条件、标准和程序，对符合条件的经营者一体适用。",
  rewrite: [
    [
      phrase("采取 采用 按照? 通过", "“?一(?:事一议|企一策)”?", "的?(?:方式|办法|原则)(?:另行)?"),
      "按照事先公布的统一标准",
    ],
  ],
  unlawful: [
    "对特别重大的招商项目，可采取“一事一议”方式给予扶持。",
    "具有重大影响力的金融机构，其补助额度报区政府专题研究确定。",
    "对有突出贡献的企业，可通过签订个性化协议给予特殊扶持。",
  ],
  lawful: ["村内道路建设通过村民“一事一议”筹资筹劳。"],
};
