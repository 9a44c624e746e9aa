import { RESOURCE } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { PREFERS } from "../../concepts/demands.ts";
import { MOVED_IN } from "../../concepts/locality.ts";
import { FAVOURED_FIRM, FIRM, NAMED_FIRM, ONE_FIRM, STATE_OWNED } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const ON_EASY_TERMS = anyOf(PREFERS, "优惠 无偿 免费 零地价 低于 低价 免租 零租金 单列 成本价 优先保障");

export const favouredResources: Rule = {
  id: "favoured-resources",
  summary: "特定经营者优先或低价取得土地、能源、场地",
  standards: { policy: ["measures-20-1"] },
  risk: "high",
  signs: [
    {
      words: anyOf(sentence(RESOURCE, 14, ON_EASY_TERMS), phrase(ON_EASY_TERMS, 12, RESOURCE)),
      with: [anyOf(ONE_FIRM, FAVOURED_FIRM, STATE_OWNED, MOVED_IN)],
      unless: "不得?低于 信贷 贷款 长期租赁",
    },
    { words: "零地价 (?:地价|出让价|出让底价)[^，；。]{0,24}(?:优惠|下浮|折|%)", unless: "闲置 违约", weak: true },
    { words: phrase(FIRM, 12, "优先入驻 优先供地"), weak: true },
    {
      words: phrase("无偿 免费 低价", "提供给 划给 交给 出让给 租给", 12, anyOf(FIRM, "使用")),
      unless: "公益 社区 群众",
      weak: true,
    },
    { words: phrase("以 按", "每亩", 12, "向 给", ONE_FIRM, 4, "提供 供应 出让") },
    { words: sentence(anyOf(RESOURCE, "指标"), 8, "首先 优先 专项", "用于 满足 保障", 4, NAMED_FIRM) },
  ],
  excuses: ["national-basis", "equal-treatment", "open-competition"],
  reason: "该条款规定“{words}”，未按客观明确的条件即在土地、能源、场地等要素获取上优待特定经营者。",
  suggestion: "建议删除对特定经营者的要素优惠，改为按公开、统一的条件和市场化方式配置要素。",
  strikes: true,
  model: "____按照公开、统一的条件配置，各类经营主体均可申请。",
  unlawful: [
    "对龙头企业优先保障用地指标，地价给予优惠。",
    "回乡创办的企业可优先入驻标准厂房。",
    "园区两栋厂房无偿提供给签约企业使用五年。",
    "甲方按每亩两万元向乙方出让项目用地。",
    "新增用水指标首先满足甲纸业公司。",
  ],
  lawful: ["优先保障学校、医院等民生项目用地。"],
};
