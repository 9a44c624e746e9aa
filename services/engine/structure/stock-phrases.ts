/** Phrases that any clause can be given and that change nothing in what it lays down. */

import { anyOf } from "../concepts/concept.ts";
import type { Edit } from "./boxes.ts";

const SOURCE = anyOf(
  "《[^《》]{2,60}》 （[^（）]{2,30}号） 第[\\d一二三四五六七八九十百]+[条款项章] 第（[一二三四五六七八九十]+）项 [\\u4e00-\\u9fff◎]{1,6}?〔\\d{4}〕\\d+号",
  "关于[^，；。的]{2,30}的 党中央 国务院 国家 中央 上级 ◎+(?!◎) [本我]?[省市县区州] 自治区 人民 政府 [党部]?委 主管 部门 行业 财政部 税务总局",
  "有关 相关 现行 最新 统一 其他 法律 行政法规 法规 规章 税法 税收 政策 文件 会议 纪要 工作 决策 产业 [、和及与等的之对]",
).source;
const AUTHORITY = "规定|要求|精神|政策|法规|法律|部署|安排|文件|通知|意见|惯例|标准|(?<=》|号）?|第.{1,6}[条款项])";
const CITES = "(?:为了?)?(?:严格|深入|全面|认真)?(?:根据|依据|按照|依照|遵照|参照|按|贯彻落实|贯彻执行|贯彻|落实|执行)";

/** A basis, whether or not it names an instrument. It holds nothing but words that point at one. */
export const BASIS = new RegExp(`${CITES}(?:${SOURCE}){0,14}(?:${AUTHORITY})(?!的)`);

const PRINCIPLE =
  "(?:公开|公平|公正|透明|竞争|择优|自愿|平等|对待|一视同仁|依法|依规|合规|诚实信用|市场化|法治化|各类|所有制|企业|市场主体|经营主体|[、和及与的对]){1,12}";
const STOCK_PHRASE = new RegExp(
  `(?<=^|[，；：])(?:${[
    BASIS.source,
    `经(?:${SOURCE}|常务){0,6}(?:研究|批准|同意|审定|决定|审议通过){1,2}(?!，[方才可])`,
    `在(?:符合|不违反|遵守)(?:${SOURCE}|规定|要求){1,8}(?:前提|基础|情况)[上下]`,
    `(?:坚持|本着|按照|遵循|在)${PRINCIPLE}(?:原则|前提下|基础上)?`,
    "(?:依法|依规){1,2}|(?:对各类[^，；。]{2,6})?一视同仁|经(?:过)?公平竞争审查",
    "(?:除?(?:法律|法规|国家|行政|上级|、){1,5})另有规定的?(?:除外|外|，?从其规定)",
  ].join("|")})(?:，|(?=[；。]|$))|^${BASIS.source}`,
  "g",
);

/** Takes out the stock phrases of masked words, so that a clause is judged alike with and without them. */
export function stockPhrases(reading: string): Edit[] {
  if (!/[据按照落彻执经在坚本遵依视另]/.test(reading)) return [];
  return [...reading.matchAll(STOCK_PHRASE)].map(({ 0: phrase, index }) => ({
    // One that closes the sentence takes the comma before it along.
    from: !phrase.endsWith("，") && reading.charAt(index - 1) === "，" ? index - 1 : index,
    to: index + phrase.length,
    put: "",
  }));
}
