/** Amounts, percentages and dates in folded text, however they are spelt. Each pattern is a source with no groups. */
import { readNumeral } from "./numerals.ts";

const SPELT =
  "[零一二两三四五六七八九十壹贰叁参肆伍陆柒捌玖拾][零一二两三四五六七八九十百千万亿壹贰叁参肆伍陆柒捌玖拾佰仟点]{0,24}";
const ARABIC = "(?<![\\d.,])\\d[\\d,]{0,16}(?:\\.\\d{1,6})?";
export const NUMBER = `(?:${ARABIC}|${SPELT})`;
export const PERCENT = `(?:${ARABIC}〕?[%‰]|[百千]分之${NUMBER})`;
export const AMOUNT = `(?:${NUMBER}〕?（?[万亿]?[元圆]|${ARABIC}[万亿]|¥${ARABIC}(?![\\d.,万亿]))`;

const DATE_PART = "[\\d〇○零OΟ一二三四五六七八九十壹贰叁肆伍陆柒捌玖拾]";
export const DATE = `(?:${DATE_PART}{4}年${DATE_PART}{1,3}月${DATE_PART}{1,3}[日号]|20\\d\\d[-/.]\\d{1,2}[-/.]\\d{1,2}(?!\\d))`;
/** The end of a range may leave out the year, or the month too. */
export const SHORT_DATE = `(?:(?:${DATE_PART}{1,3}月)?${DATE_PART}{1,3}[日号])`;

/** Rounds away the dust of binary fractions, so that 2% of a budget equals the deposit that was worked out from it. */
export function tidy(value: number): number {
  return Number(value.toFixed(4));
}

export function readAmount(amount: string): number {
  return tidy(readNumeral(amount.replace(/[¥元圆（〕]/g, "")));
}

export function readPercent(percent: string): number {
  const number = readNumeral(percent.replace(/[百千]分之|[〕%‰]/g, ""));
  return /千分之|‰/.test(percent) ? number / 10 : number;
}

/** As YYYY-MM-DD, if there is such a day. What a short date leaves out is taken from the day that it follows. */
export function readDate(date: string, after = ""): string | undefined {
  const parts = date.split(/[年月日号/.-]/).filter(Boolean);
  const [year = 0, month = 0, day = 0] = [...after.split("-").slice(0, 3 - parts.length), ...parts].map(readNumeral);
  const moment = new Date(Date.UTC(year, month - 1, day));
  if (!(year >= 1949 && moment.getUTCMonth() === month - 1 && moment.getUTCDate() === day)) return undefined;
  const read = moment.toISOString().slice(0, 10);
  return parts.length === 2 && month === 1 && read < after ? readDate(`${year + 1}年${date}`) : read;
}

export function inYuan(amount: number): string {
  return amount >= 1e4 && amount % 100 === 0 ? `${tidy(amount / 1e4)}万元` : `${Number(amount.toFixed(2))}元`;
}

export function inChinese(day: string): string {
  const [year, month, date] = day.split("-").map(Number);
  return `${year}年${month}月${date}日`;
}
