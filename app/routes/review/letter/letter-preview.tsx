import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { officialDate, parseDay } from "#contract/common/calendar.ts";
import { type LetterText, letterParagraphs } from "#contract/review/letters/values.ts";
import { messages } from "./messages.ts";

const LOOKS = { section: "document-heading", item: "font-bold", body: undefined };

/** The letter much as the .docx will look. The red is that of an official letterhead, which a draft lacks. */
export function LetterPreview({ text, isDraft }: { text: LetterText; isDraft?: boolean }): ReactElement {
  const t = useT();
  const day = parseDay(text.date);
  return (
    <section aria-label={t(messages.preview)} className="card px-6 py-8 sm:px-10 print:border-0 print:p-0">
      <div lang="zh-CN" className="document">
        {isDraft ? (
          <>
            <div className="border-b border-slate-300 pb-3 text-center font-bold">草稿，未经签发</div>
            <div className="mb-3 min-h-8 text-sm">{text.number && `拟编文号：${text.number}`}</div>
          </>
        ) : (
          <>
            <div className="border-b-4 border-double border-[#c00] pb-3 text-center text-2xl font-bold tracking-widest text-[#c00]">
              {text.issuer}
            </div>
            <div className="mb-3 min-h-8 text-right">{text.number}</div>
          </>
        )}
        <p className="document-title">{text.title}</p>
        <div className="mt-4">{text.addressee && `${text.addressee.replace(/[:：]$/, "")}：`}</div>
        {letterParagraphs(text.body).map(({ text: paragraph, level }, index) => (
          <p key={index} className={LOOKS[level]}>
            {paragraph}
          </p>
        ))}
        <div className="mt-8 flex justify-end pr-8 text-center">
          <div>
            <div>{text.issuer}</div>
            <div>{day && officialDate(day)}</div>
          </div>
        </div>
      </div>
    </section>
  );
}
