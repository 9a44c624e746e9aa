import { anyOf, phrase } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

const BODY = anyOf(
  phrase(
    "国家 中国 全国 公安部 ◎◎",
    "(?:(?!具[有备]|认[可定]|第三方|相关|权威|级)[^，；。、的或]){2,22}?",
    "(?:检验|检测|测试|测评|认证|质检|考试|交流|评测)(?:中心|研究院|院|所|站)",
  ),
  phrase("工信部门? 工业和信息化部", "教育与考试中心 考试中心 人才交流中心 电子[^，；。]{0,4}研究所"),
  "中国网络安全审查[^，；。]{0,16}中心 信通院 泰尔 赛宝 (?<![A-Za-z])(?:SGS|T[UÜ]V|UL|CQC|CVC|Intertek|BV)(?![A-Za-z\\d])",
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
    {
      words: anyOf(phrase(BODY, 24, "报告 证书 认证 颁发 出具"), phrase("报告 证书", 4, BODY)),
      unless: "查询 网站 官网 或其他 同等 验收 争议 抽[检样] 送检",
    },
  ],
  reason: "该条款要求“{words}”，只认可特定机构的报告或证书，排斥了持有其他合法机构同类证明的经营者。",
  suggestion: "建议改为认可任何依法取得相应资质的机构出具的报告或证书。",
  rewrite: [[phrase("(?<=具有|具备|提供|取得|持有|由|经|[①-⑩])", BODY, "(?=颁发|出具)"), "依法设立的相关机构"]],
  unlawful: ["须提供国家家具产品质量检验中心出具的检测报告。", "滑轨须通过SGS认证。"],
  lawful: ["须提供具有CMA资质的检测机构出具的检测报告。"],
};
