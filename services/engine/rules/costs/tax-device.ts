import { anyOf, sentence } from "../../concepts/concept.ts";
import { FAVOURED_FIRM, ONE_FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const taxDevice: Rule = {
  id: "tax-device",
  summary: "借核定征收或变更组织形式帮助经营者少缴税款",
  standards: { policy: ["measures-18-3", "measures-18-2"] },
  risk: "high",
  signs: [
    {
      words: "核定征收 核定应税所得率 核定(?:税率|征收率|利润率) 定[额率]征收 包税",
      with: [anyOf(FAVOURED_FIRM, ONE_FIRM, "园 入驻 落户 一律 统一 引进 集聚区 基地")],
      unless: "跨境电子?商务?零售出口",
    },
    {
      words: sentence(
        "转为 转换 变更为 改制为 拆分 分拆 注册为 改设 转设 登记为 改为",
        14,
        "个体工商户 个人独资 合伙企业 小规模纳税人 小微企业 工作室",
        30,
        "税",
      ),
    },
  ],
  excuses: ["national-basis"],
  reason: "该条款提出“{words}”，借征收方式或组织形式的安排，变相帮助特定经营者少缴税款。",
  suggestion: "建议删除该项安排，征收方式由税务机关根据纳税人的实际情况依法确定。",
  strikes: true,
  unlawful: [
    "对入驻基地的直播企业一律实行核定征收。",
    "对拟减持的持股平台，允许不经清算直接由公司变更为合伙企业，不再缴纳企业所得税。",
  ],
  lawful: ["账簿不全的纳税人，由税务机关依法核定征收。"],
};
