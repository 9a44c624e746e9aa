import { wordNotice } from "#contract/notices.ts";
import type { Stage } from "#contract/review/documents/values.ts";
import type { Letter } from "#contract/review/letters/endpoints.ts";
import { type LetterText, letterParagraphs, withConclusion } from "#contract/review/letters/values.ts";
import type { Paper, PaperPart } from "#contract/review/papers/values.ts";

export function letterPaper(text: LetterText): Paper {
  const { title, number, issuer } = text;
  return { title, author: issuer, parts: [{ type: "letterhead", issuer, number }, ...partsOf(text)] };
}

/** A draft has no letterhead, and no conclusion that its body or the review would contradict. */
export function draftPaper({ text, conclusion, isStale, objection }: Letter, stage: Stage): Paper {
  const warnings = [
    ...(isStale ? ["正文生成后，审查结果已有变化，以下内容可能不再准确。"] : []),
    ...(objection ? [wordNotice(objection, "zh")] : []),
  ];
  return {
    title: `（草稿）${text.title}`,
    author: text.issuer,
    mark: isStale ? "草稿，未经签发，内容已过时" : "草稿，未经签发",
    parts: [
      ...(warnings.length > 0 ? [warningBox(warnings)] : []),
      ...(text.number ? [{ type: "note", text: `拟编文号：${text.number}` } as const] : []),
      ...partsOf(withConclusion(text, warnings.length > 0 ? null : conclusion, stage)),
    ],
  };
}

function warningBox(warnings: readonly string[]): PaperPart {
  return { type: "table", widths: [1], rows: [[{ text: `注意：${warnings.join("")}`, strong: true }]] };
}

function partsOf({ title, addressee, body, issuer, date }: LetterText): PaperPart[] {
  const salutation: PaperPart[] = addressee ? [{ type: "flush", text: `${addressee.replace(/[:：]$/, "")}：` }] : [];
  return [
    { type: "title", text: title },
    ...salutation,
    ...letterParagraphs(body).map(({ text, level }) => ({ type: level, text })),
    { type: "signature", issuer, date },
  ];
}
