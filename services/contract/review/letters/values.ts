import type { Stage } from "../documents/values.ts";
import { type Conclusion, conclusionSentence } from "../particulars/values.ts";

export const LONGEST_LETTER_BODY = 500_000;

/** `date` is YYYY-MM-DD. */
export type LetterText = Record<"title" | "number" | "addressee" | "body" | "issuer" | "date", string>;

/** The chosen conclusion ends the body, so that choosing another one leaves what was typed alone. */
export function withConclusion(text: LetterText, conclusion: Conclusion | null, stage: Stage): LetterText {
  return conclusion ? { ...text, body: `${text.body}\n审查结论：${conclusionSentence(conclusion, stage)}` } : text;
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
