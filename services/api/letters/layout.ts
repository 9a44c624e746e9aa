import { type LetterText, letterParagraphs } from "#contract/values/letter.ts";
import type { Paper, PaperPart } from "#contract/values/papers.ts";

export function letterPaper({ title, number, addressee, body, issuer, date }: LetterText): Paper {
  const salutation: PaperPart[] = addressee ? [{ type: "flush", text: `${addressee.replace(/[:：]$/, "")}：` }] : [];
  return {
    title,
    author: issuer,
    parts: [
      { type: "letterhead", issuer, number },
      { type: "title", text: title },
      ...salutation,
      ...letterParagraphs(body).map(({ text, level }) => ({ type: level, text })),
      { type: "signature", issuer, date },
    ],
  };
}
