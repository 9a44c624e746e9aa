import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST, ONLY } from "../../concepts/demands.ts";
import { NAMED_FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const TOOL = anyOf(
  "(?:投标|招标|标书|文件|清单)(?:文件)?(?:制作|编制)(?:软件|工具) 计价软件 交易(?:系统|工具) CA 数字证书 电子认证 电子签章",
);

export const mandatedTool: Rule = {
  id: "mandated-tool",
  summary: "限定交易系统、电子认证服务或投标工具",
  standards: {
    policy: ["tender-5-8", "tender-5-6", "tender-5-7"],
    procurement: ["procurement-20-8", "notice38-1-5"],
    tender: ["bidding-32-7", "tender-5-8"],
  },
  risk: "medium",
  signs: [
    {
      words: phrase(anyOf(MUST, ONLY, "统一"), 4, "使用 购买 办理 选用 采用", 4, anyOf(NAMED_FIRM, "指定"), 12, TOOL),
      unless: "免费",
    },
    { words: sentence("其他", 8, TOOL, 10, "不予 不得 无效 不能") },
  ],
  reason: "该条款规定“{words}”，限定了交易系统、电子认证服务或交易工具的提供者。",
  suggestion: "建议公开接口标准，允许招标人和投标人自主选用符合标准的系统、认证服务和工具。",
  unlawful: ["投标人须购买甲软件公司的投标文件制作工具。", "其他机构发放的数字证书在本平台不得使用。"],
  lawful: ["符合国家标准的数字证书均可在本平台使用。"],
};
