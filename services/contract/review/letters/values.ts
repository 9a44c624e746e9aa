import { officialDate, parseDay } from "#contract/common/calendar.ts";
import type { Stage } from "../documents/values.ts";
import { type Conclusion, conclusionSentence } from "../particulars/values.ts";

export const LONGEST_LETTER_BODY = 500_000;

/** `date` and `replyBy` are YYYY-MM-DD. A letter that release 0.1 issued has none of the optional fields. */
export type LetterText = Record<"title" | "number" | "addressee" | "body" | "issuer" | "date", string> &
  Partial<Record<"contact" | "replyBy" | "copyTo", string>>;

export const ANNEX_TITLE = "问题条款一览表";
export const ANNEX_HEADER = ["序号", "位置", "原文", "理由及修改意见"];

/** A row has a cell for each column, or one cell that heads the clauses of a problem. */
export type Annex = string[][];

/** All that a signer sees. `replaces` is the number of the voided letter whose place this one takes. */
export type LetterContent = { text: LetterText; letterhead: string; annex: Annex; replaces: string | null };

export function letterLink(documentId: string): string {
  return `/review?id=${documentId}`;
}

/**
 * The body as it goes out. The conclusion follows the opening paragraph, and the date for a reply ends it. Both are
 * added here, so that choosing others leaves what was typed alone.
 */
export function wholeText(
  { text, replaces }: Pick<LetterContent, "text" | "replaces">,
  conclusion: Conclusion | null,
  stage: Stage,
): LetterText {
  const [opening, ...rest] = text.body.trim().split("\n");
  const replyBy = parseDay(text.replyBy ?? "");
  const paragraphs = [
    opening,
    conclusion && `审查结论：${conclusionSentence(conclusion, stage)}`,
    ...rest,
    replyBy && `请于${officialDate(replyBy)}前将处理情况书面反馈我单位。`,
    replaces && `${replaces}已作废，以本函为准。`,
  ];
  return { ...text, body: paragraphs.filter(Boolean).join("\n") };
}

export type LetterParagraph = { text: string; level: "section" | "item" | "body" };

/** A letter's body is plain text with a paragraph on each line. Its headings are told by their official numbering. */
export function letterParagraphs(body: string): LetterParagraph[] {
  return body
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .map((text) => ({ text, level: levelOf(text) }));
}

function levelOf(text: string): LetterParagraph["level"] {
  // A numbered line that runs on into whole sentences is a paragraph, not a heading.
  if (text.length > 60 || text.includes("。")) return "body";
  if (/^[一二三四五六七八九十百]+、/.test(text)) return "section";
  return /^[（(][一二三四五六七八九十百千零]+[）)]/.test(text) ? "item" : "body";
}
