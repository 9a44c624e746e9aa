/** What a government page says of its document in the table above the text, and the marks that a list puts beside it. */
import { parseDay } from "#contract/common/calendar.ts";
import { piecesIn, type WebPage } from "./links.ts";

const LABELS = {
  index: "索引号",
  title: "标题|名称|信息名称|文件名称|公文名称",
  number: "文号|发文字号|文件编号|发文文号|文件字号",
  issuer: "发文机关|发布机构|发文机构|发文单位|制定机关|发布单位|制发机关",
  writtenOn: "成文日期|发文日期|成文时间|印发日期|生成日期",
  publishedOn: "发布日期|发布时间|公开日期",
  validity: "有效性|是否有效|时效性?|文件状态|效力状态|有效状态|文件效力|文件有效性|效力|状态",
  other:
    "主题分类|主题词|关键词|公开方式|公开范围|体裁|来源|信息来源|废止日期|失效日期|统一编号|登记号|浏览次数|字体|字号",
};

export type Metadata = Partial<Record<keyof typeof LABELS, string>>;

const FIELDS = ["index", "title", "number", "issuer", "writtenOn", "publishedOn", "validity", "other"] as const;
const ANY_LABEL = Object.values(LABELS).join("|");
const BEFORE_LABEL = new RegExp(`[ |]+(?=[【[]?(?:${ANY_LABEL})[】\\]]? ?[:：])`);
const LABELLED = new RegExp(`^[【[]?(${ANY_LABEL})(?:[】\\]][:：]?|[:：]|$)(.*)`);

/** A label's value follows its colon, or stands in the next piece of text. The first of each label counts. */
export function metadataOf({ root }: WebPage): Metadata {
  const pieces = piecesIn(root)
    .flatMap((piece) => (piece.length > 300 ? [piece] : piece.split(BEFORE_LABEL)))
    .map((piece) => piece.replace(/(?<![\d-]) | (?!\d)/g, ""))
    .filter((piece) => !/^[:：]$/.test(piece));
  const metadata: Metadata = {};
  for (const [index, piece] of pieces.entries()) {
    const [, label, rest] = LABELLED.exec(piece) ?? [];
    const field = label && FIELDS.find((each) => new RegExp(`^(${LABELS[each]})$`).test(label));
    const value = rest || pieces[index + 1]?.replace(/^[:：]/, "");
    if (field && value && !LABELLED.test(value)) metadata[field] ??= value;
  }
  return metadata;
}

/** A document that is only repealed in part is still in force. */
export function saysRepealed(validity: string): boolean {
  return /^[【[(（]?(已经?|现已|全文|宣布|已宣布)?(废止|失效|无效|作废|过期)([】\])）(（,，]|$)/.test(validity);
}

const MARK = "[【[(（](此文件?|本文件?)?(已|已经|全文|已宣布)?(废止|失效)[】\\])）]";
const REPEAL_MARK = new RegExp(`^${MARK}|${MARK}$`);

/** A mark in brackets at either end. A notice that repeals others has the word in its title too, but not so. */
export function isMarkedRepealed(title: string): boolean {
  return REPEAL_MARK.test(title);
}

export function withoutRepealMark(title: string): string {
  return title.replace(REPEAL_MARK, "").trim();
}

export const FULL_DATE = /(?<!\d)(?:19|20)\d\d ?[-/.年] ?\d\d? ?[-/.月] ?\d\d?日?/;

export function dayIn(text: string | undefined): string | undefined {
  return parseDay(FULL_DATE.exec(text ?? "")?.[0] ?? "");
}
