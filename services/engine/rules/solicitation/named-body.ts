import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

const BODY = anyOf(
  phrase(
    "国家 中国 全国 公安部 ◎◎",
    "(?:(?!具[有备]|认[可定]|第三方|相关|权威|级)[^，；。、的或]){2,22}?",
    "(?:检验|检测|测试|测评|认证|质检|考试|交流|评测)(?:中心|研究院|院|所|站)",
  ),
  phrase("工信部门? 工业和信息化部", "教育与考试中心 考试中心 人才交流中心 电子[^，；。]{0,4}研究所"),
  "通标 华测检测 谱尼 国缆 威凯 莱茵 南德 必维 天祥 公安部(?:所属|权威|有效|安全与|第[一三]研|[一三]所)?(?=检[测验]|机构) 中国网络安全审查[^，；。]{0,16}中心 信通院 信息通信研究院 赛迪 泰尔 赛宝 (?<![A-Za-z])(?:SGS|T[UÜ]V|UL|CQC|CVC|Intertek|BV)(?![A-Za-z\\d])",
);

export const namedBody: Rule = {
  id: "named-body",
  summary: "指定检测、认证或发证机构",
  standards: {
    procurement: ["procurement-20-8", "procurement-20-2", "procurement-20-6"],
    tender: ["bidding-32-7", "bidding-32-5"],
  },
  risk: "medium",
  signs: [
    { words: phrase("[仅只](?:接受|认可)", 20, "(?:检[验测]|研究)(?:院|所|中心)", 10, "出具") },
    {
      words: sentence("报告 证书", 4, "[仅只]认可? 必须由 须由", 20, "公司 中心 [院所站]", "出具 颁发"),
      unless: "资质 认可的 第三方",
    },
    {
      words: anyOf(phrase(BODY, 24, "报告 证书 认证 颁发 出具 检测合格 测试"), phrase("报告 证书", 4, BODY)),
      unless: "查询 网站 官网 或其他 同等 验收 争议 抽[检样] 送检",
    },
  ],
  reason: "该条款要求“{words}”，只认可特定机构的报告或证书，排斥了持有其他合法机构同类证明的经营者。",
  suggestion: "建议改为认可任何依法取得相应资质的机构出具的报告或证书。",
  rewrite: [[phrase("(?<=具有|具备|提供|取得|持有|由|经|[①-⑩])", BODY, "(?=颁发|出具)"), "依法设立的相关机构"]],
  unlawful: [
    "须提供国家家具产品质量检验中心出具的检测报告。",
    "只接受本省质量检验研究院出具的报告。",
    "滑轨须通过SGS认证。",
    "试验报告仅认可岚川电缆检测公司出具的。",
  ],
  lawful: ["须提供具有CMA资质的检测机构出具的检测报告。"],
};
