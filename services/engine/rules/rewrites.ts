/** Replacements that several rules share. Each matches only where the words around it leave a whole sentence. */

import { anyOf, type Part, phrase } from "../concepts/concept.ts";
import { LOCAL } from "../concepts/locality.ts";
import type { Rewrite } from "./rule.ts";

/** Each place can be read in one way only, which keeps a run of them quick to match. */
const HERE = `(?:◎+(?!◎)(?:城区|市区|新区|[省市县区州旗])?|(?!◎)(?:${LOCAL.source})|市本级|市辖区)`;
const REGISTERS = "注册|登记|住所";
const TIE_WORD = `(?:${HERE}|${REGISTERS}|纳税|缴税|纳统|入统|列统|税务|税收|统计|征管|户管|缴纳|解缴|关系|主体|工商|商事|依法|完成|办理|进行|成立|设立|实际|经营|范围|行政|区域|辖区|合作区|开发区|必须|位于|地址|备案|运行|汇总|实行|财政级次|[在于为属地内域均都仍新须应需、和及与并且])`;
const OPENS_CONDITION =
  "(?<=^|[对凡为是指给未须应当需的等，、：；（且并]|[用限]于|面向|支持|鼓励|企业|单位|机构|公司|当年|以后|以来|对象|以下)";

/** A whole condition that holds nothing but ties to the place, one of which is `tie`. */
function ties(tie: string): RegExp {
  const holds = (words: string): string => `(?=${TIE_WORD}{0,16}?(?:${words}))`;
  const edge = "[、和及与并且须应需]|必须";
  return new RegExp(
    `${OPENS_CONDITION}(?!${edge}|为|设立|成立)${holds(HERE)}${holds(tie)}${TIE_WORD}{2,24}(?<!${edge}|在|依法|新)(?=[的，；。）且并]|、(?!◎)|$)`,
  );
}

/** Takes the place out of 须在本市注册, 对在本市注册并纳税的 or 注册地、统计关系均在本区. */
export const REGISTERED_ANYWHERE: Rewrite = [ties(REGISTERS), "依法登记注册"];
export const TAXED_ANYWHERE: Rewrite = [ties("税|财政级次"), "依法纳税"];
export const COUNTED_ANYWHERE: Rewrite = [ties("统"), "依法报送统计资料"];

/** Takes the origin out of 本市企业生产的设备 or 本地金融机构. */
export const MADE_ANYWHERE: readonly Rewrite[] = [
  [`(?<=采购|购买|购置|选用|使用)${HERE}品牌的?(?![的，、。])`, ""],
  [phrase(`(?<![由在])(?:[由在])?(?:${HERE}){1,2}(?:范围)?内?`, 8, "(?:生产|制造|开发|研发|出产|提供|自主研发)的"), ""],
  [
    `(?<=采购|购买|购置|选用|使用|采用|通过|委托|租用|租赁|聘请|[从向])(?:${HERE}){1,2}(?:范围)?内?的?(?=[^，；。、]{0,6}(?:企业|机构|银行|产品|设备|供应商|厂家|品牌|平台))(?![市区县、产])`,
    "",
  ],
];

const FILLER = "[^，；。：、且并的对（）]";
const NOTE = "（[^（）]*）";

/**
 * Strikes one condition out of several that are joined by 且, 并, 、 or a comma. A condition that stands alone is left,
 * since the reward would otherwise go to everyone.
 */
export function struckFromList(words: Part): Rewrite[] {
  const rest = `(?:${FILLER}|${NOTE})*`;
  const condition = `${FILLER}{0,14}?${anyOf(words).source.replace(/.+/, "(?:$&)")}${rest}(?<!给予.*|奖励.*|补助.*|补贴.*)(?!、[^，；。、]{0,8}税)`;
  const tiers = `(?:、\\d${rest})+`;
  return [
    [new RegExp(`，?(?:并且|且|并)${condition}(?=[的，；。且并]|$)`), ""],
    [new RegExp(`(?<=、\\d[^，；。]*)，?(?:并且|且|并)${condition}${tiers}(?=[的，；。])`), ""],
    [new RegExp(`(?<=^|[对，；：])${condition}，?(?:并且|且)`), ""],
    [new RegExp(`(?<=且|并)${condition}、(?!\\d)`), ""],
    [new RegExp(`、(?!\\d)${condition}(?=[的，；。且]|、(?!\\d)|$)`), ""],
    [new RegExp(`(?<=^|[对，；：])${condition}、(?!\\d)`), ""],
    [new RegExp(`(?<=以上|以下|[\\d万亿]元|%|资格|健全|）)，${condition}(?=[的，；。]|$)`), ""],
  ];
}
