import { wordNotice } from "#contract/notices.ts";
import type { Stage } from "#contract/review/documents/values.ts";
import type { Letter } from "#contract/review/letters/endpoints.ts";
import {
  ANNEX_HEADER,
  ANNEX_TITLE,
  type Annex,
  type LetterContent,
  type LetterText,
  letterParagraphs,
  wholeText,
} from "#contract/review/letters/values.ts";
import { type Paper, type PaperPart, warningBox, withNestedTitles } from "#contract/review/papers/values.ts";

/** A letter as it is issued. The result is stored, so a change here leaves earlier letters as they were. */
export function letterPaper({ text, letterhead, annex }: LetterContent): Paper {
  const { title, number, issuer } = text;
  const head: PaperPart = { type: "letterhead", issuer: letterhead || issuer, number };
  return withNestedTitles({ title, author: issuer, format: "letter", parts: [head, ...partsOf(text, annex)] });
}

/** Release 0.1 stored only a letter's text, and set it like this. */
export function earlyLetterPaper(text: LetterText): Paper {
  const { title, number, issuer, date } = text;
  return {
    title,
    author: issuer,
    parts: [{ type: "letterhead", issuer, number }, ...titleAndBody(text), { type: "signature", issuer, date }],
  };
}

/** What a screen shows of a stored letter besides its text. */
export function headAndAnnexOf({ parts }: Paper): Pick<LetterContent, "letterhead" | "annex"> {
  const rows = parts.find((part) => part.type === "table")?.rows ?? [];
  return {
    letterhead: parts.find((part) => part.type === "letterhead")?.issuer ?? "",
    annex: rows.map((row) => row.map((cell) => (typeof cell === "string" ? cell : cell.text))),
  };
}

/** A draft has no letterhead, and no conclusion that its body or the review would contradict. */
export function draftPaper(letter: Letter, stage: Stage): Paper {
  const { text, conclusion, isStale, objection, annex } = letter;
  const warnings = [
    ...(isStale ? ["正文生成后，审查结果已有变化，以下内容可能不再准确。"] : []),
    ...(objection ? [wordNotice(objection, "zh")] : []),
  ];
  return withNestedTitles({
    title: `（草稿）${text.title}`,
    author: text.issuer,
    format: "letter",
    mark: isStale ? "草稿，未经签发，内容已过时" : "草稿，未经签发",
    parts: [
      ...(warnings.length > 0 ? [warningBox(`注意：${warnings.join("")}`)] : []),
      ...(text.number ? [{ type: "note", text: `拟编文号：${text.number}` } as const] : []),
      ...partsOf(wholeText(letter, warnings.length > 0 ? null : conclusion, stage), annex),
    ],
  });
}

function partsOf(text: LetterText, annex: Annex): PaperPart[] {
  const { issuer, date, contact, copyTo } = text;
  const parts = titleAndBody(text);
  if (annex.length > 0) parts.push({ type: "enclosure", text: `附件：${ANNEX_TITLE}` });
  parts.push({ type: "signature", issuer, date, remark: contact ? `（联系人：${contact}）` : undefined });
  if (annex.length > 0) parts.push({ type: "annex", title: ANNEX_TITLE }, annexTable(annex));
  if (copyTo) parts.push({ type: "copies", text: `抄送：${copyTo.replace(/。$/, "")}。` });
  return parts;
}

function titleAndBody({ title, addressee, body }: LetterText): PaperPart[] {
  const salutation: PaperPart[] = addressee ? [{ type: "flush", text: `${addressee.replace(/[:：]$/, "")}：` }] : [];
  return [
    { type: "title", text: title },
    ...salutation,
    ...letterParagraphs(body).map(({ text, level }) => ({ type: level, text })),
  ];
}

function annexTable(annex: Annex): PaperPart {
  return {
    type: "table",
    widths: [0.8, 1.5, 4, 5.3],
    header: ANNEX_HEADER,
    rows: annex.map(([first = "", ...rest]) =>
      rest.length > 0
        ? [{ text: first, align: "center" }, ...rest]
        : [{ text: first, span: ANNEX_HEADER.length, strong: true, isHeading: true }],
    ),
  };
}
