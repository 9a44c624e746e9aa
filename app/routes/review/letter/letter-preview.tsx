import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { officialDate, parseDay } from "#contract/common/calendar.ts";
import { nestTitleMarks } from "#contract/common/title-marks.ts";
import {
  ANNEX_HEADER,
  ANNEX_TITLE,
  type Annex,
  type LetterContent,
  letterParagraphs,
} from "#contract/review/letters/values.ts";
import { messages } from "./messages.ts";

const LOOKS = { section: "document-heading", item: "font-bold", body: undefined };

/** `unshown` is how many clauses of the annex are left out. */
type Props = LetterContent & { unshown: number; isDraft?: boolean };

/** The letter much as the .docx will look. The red is that of an official letterhead, which a draft lacks. */
export function LetterPreview({ text, letterhead, annex, unshown, isDraft }: Props): ReactElement {
  const t = useT();
  const hasAnnex = annex.length + unshown > 0;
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
              {letterhead || text.issuer}
            </div>
            <div className="mb-3 min-h-8 text-right">{text.number}</div>
          </>
        )}
        <p className="document-title">{nestTitleMarks(text.title)}</p>
        <div className="mt-4">{text.addressee && `${text.addressee.replace(/[:：]$/, "")}：`}</div>
        {letterParagraphs(text.body).map(({ text: paragraph, level }, index) => (
          <p key={index} className={LOOKS[level]}>
            {nestTitleMarks(paragraph)}
          </p>
        ))}
        {hasAnnex && <p className="pt-6">附件：{ANNEX_TITLE}</p>}
        <div className="mt-8 flex justify-end pr-8 text-center">
          <div>
            <div>{text.issuer}</div>
            <div>{day && officialDate(day)}</div>
          </div>
        </div>
        {text.contact && <p>（联系人：{text.contact}）</p>}
        {hasAnnex && <AnnexTable annex={annex} />}
        {text.copyTo && <div className="mt-6">抄送：{text.copyTo.replace(/。$/, "")}。</div>}
      </div>
      {unshown > 0 && <p className="mt-3 text-sm font-bold">{t(messages.unshown, { count: unshown })}</p>}
    </section>
  );
}

function AnnexTable({ annex }: { annex: Annex }): ReactElement {
  return (
    <table className="whitespace-pre-line">
      <caption className="mb-2 mt-8 text-lg font-bold">{ANNEX_TITLE}</caption>
      <thead>
        <tr>
          {ANNEX_HEADER.map((heading) => (
            <th key={heading} scope="col" className="border border-slate-400 px-2 py-1">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {annex.map((row, index) => (
          <tr key={index} className={row.length === 1 ? "font-bold" : undefined}>
            {row.map((cell, column) => (
              <td key={column} colSpan={row.length === 1 ? ANNEX_HEADER.length : undefined}>
                {nestTitleMarks(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
