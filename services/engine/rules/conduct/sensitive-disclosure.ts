import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const SENSITIVE = anyOf(
  "成本 拟定?(?:价格|调价|售价) 调价(?:计划|方案) 产销 产量 销量 销售(?:数量|计划|量) 生产计划 排产 客户(?:名单|信息|资料) 经销商(?:名单|信息) 库存 进货价 进价 利润率",
);
const DISCLOSES = anyOf("公开(?!招|遴|征) 公布 公示 披露 通报 共享 交换 互通 抄送");

export const sensitiveDisclosure: Rule = {
  id: "sensitive-disclosure",
  summary: "披露经营者的成本、拟定价格、产量或客户信息",
  standards: { policy: ["measures-21-3"] },
  risk: "medium",
  signs: [
    {
      words: anyOf(sentence(SENSITIVE, 26, DISCLOSES), phrase(DISCLOSES, 20, SENSITIVE)),
      with: [anyOf(FIRM, "同行 会员")],
      unless: "成本监审 政府定价 保密 听证 降低 平均",
      weak: true,
    },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，披露或要求披露生产经营敏感信息，便于经营者之间协调行为。",
  suggestion: "建议删除公开或交换单个经营者敏感信息的内容；因监管需要收集的，应予保密，仅发布汇总数据。",
  unlawful: ["各水泥企业每月将生产成本和下月排产计划报协会，并向同行通报。"],
  lawful: ["统计部门对企业报送的成本数据予以保密。"],
};
