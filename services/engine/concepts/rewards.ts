/** How a policy words its rewards, their conditions and their administration. */

import { BENEFIT, MONEY, TAX_CONTRIBUTION, TAX_PAID } from "./benefits.ts";
import { anyOf, notAfter, phrase } from "./concept.ts";

/** Gives something, where `BENEFIT` only speaks of it. */
export const GIVES = anyOf(
  phrase(
    notAfter("不 不再 不得", "给予 给与 予以 发放 可享受 可申[请领] 提供"),
    40,
    anyOf(BENEFIT, "支持 [\\d万]元 资金 经费"),
  ),
  phrase("奖励 奖补 补贴 补助 资助 贴息 返还 扶持", 8, "[\\d.]+[万亿元%‰] [一二两三五十百千]+万?元"),
  phrase("[%‰] 全额 等额 减半 分档 一次性 再", 8, "奖励 奖补 补贴 补助 资助 贴息 返还 扶持"),
  "(?:奖励|补助|补贴|返还|拨付)给(?!予)",
);

export const TAX_MEASURE = anyOf(TAX_CONTRIBUTION, TAX_PAID);
export const AT_MOST = anyOf("不(?:得|能|应)?(?:超过?|高于|大于) 为[上]?限 上限 封顶");

/** Says who pays, how figures are reckoned, or that rewards do not add up. It gives nothing and sets no condition. */
export const ADMINISTERS = anyOf(
  "不(?:再|得|可|予)?(?:重复|同时|叠加)(?:享受|申[报请]|奖|补|资助|支持) 不再享受本 就高不 从高不 已享受",
  "部门预算 (?:数据|口径|证明|报表)[^，；。]{0,4}(?:为准|进行) 财力(?:安排|状况|情况|可能)",
  phrase("资金 奖励 补助", 24, "，?均?由", 10, "财政", 8, "承担 分担 负担"),
);

const INSTRUMENT =
  "(?:本|以上|上述|该)(?:实施|扶持|奖励|若干|暂行)?(?:办法|政策|意见|措施|细则|规定|通知|方案|指南|条款)";

/** Speaks for the whole text. */
export const WHOLE_SCOPE = anyOf(
  phrase(INSTRUMENT, 10, "适用 所[称指涉] 对象 范围 面向 针对 限于"),
  phrase("享受 适用 申[请报]", 4, INSTRUMENT),
  "所有(?:奖励|扶持|补助|申报)",
);
/** Says who may have a reward. */
export const WHO_MAY_APPLY = anyOf(
  WHOLE_SCOPE,
  "(?:申报|申请|认定|扶持|支持|补贴|奖励|奖补|补助|资助|适用|受理|基本|享受)(?:的|政策的?)?(?:条件|对象|范围|主体|资格) 适用于 对象[与和及]范围",
  phrase("申[请报] 享受", 24, "须 应 需"),
  phrase(MONEY, 6, "用于 面向 覆盖"),
  "(?:符合|具备|满足)(?:下列|以下|如下)",
);

/** Support that is settled firm by firm. */
export const CASE_BY_CASE = anyOf("一事一[议策] 一企一[策议] 一项一[策议] 一[户院所楼]一策 一项目一(?:方案|策)");
