import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { A_FEW_FIRMS, MUST_NOT } from "../../concepts/demands.ts";
import type { Rule } from "../rule.ts";

const COMPETITIVE_BUSINESS = anyOf(
  "共享(?:电?单车|电动|自行车|助力车) 互联网租赁 电单车 广告 快递 外卖 混凝土 砂石 驾校 驾驶培训 殡葬用品 校服 物业 充电桩 回收 瓶装 屠宰 配送 印章 检测 低空 渣土 家政 民宿",
);

export const inventedFranchise: Rule = {
  id: "invented-franchise",
  summary: "对可以充分竞争的业务设置特许经营权",
  standards: { policy: ["measures-10-1"] },
  risk: "high",
  signs: [
    {
      words: phrase("实行 实施 纳入 设立 设置 采取 采用 出让 拍卖 取得", 8, "特许经营 独家经营权 经营权"),
      with: [COMPETITIVE_BUSINESS],
    },
    { words: phrase("经营权 运营权 投放权 配额", 6, "有偿(?:出让|使用) 拍卖"), unless: "土地 林", weak: true },
    { words: sentence("未取得 未获得?", "特许经营", 12, MUST_NOT), weak: true },
    { words: phrase("拍卖 出让 打包", 16, "经营权 运营权"), unless: "土地 林 承包", weak: true },
    { words: phrase("按 实行 纳入", "特许经营"), with: [anyOf(A_FEW_FIRMS, "特许经营费")], weak: true },
  ],
  excuses: ["national-basis"],
  reason:
    "该条款提出“{words}”，对可以充分竞争的业务设置经营权；如无法律、行政法规依据或国务院批准，即属违法设置特许经营权。",
  suggestion: "建议删除设置或有偿出让经营权的内容，允许符合法定条件的经营者自主进入，并通过服务质量考核实施管理。",
  unlawful: [
    "未取得特许经营权的企业，不得在城区从事家电维修。",
    "对城区户外广告业务实行特许经营。",
    "经县政府常务会议研究，同意设立共享单车特许经营项目，特许经营权有偿使用费每年不低于180万元。",
    "公开出让城区洗车点五年经营权，未竞得者不得经营。",
    "校园售货机实行特许经营，每年收取特许经营费。",
  ],
  lawful: ["城市污水处理项目依法实行特许经营。"],
};
