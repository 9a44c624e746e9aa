import type { ReactElement, ReactNode } from "react";
import { useT } from "#app/components/words.ts";
import type { LibraryCase } from "#contract/knowledge/library/case-endpoints.ts";
import { messages } from "./messages.ts";

type Props = Pick<LibraryCase, "quote" | "standard" | "reason"> &
  Partial<Pick<LibraryCase, "suggestion" | "lesson">> & { children?: ReactNode };

/** A clause and what was held against it. `children` are further entries. */
export function CaseBody({ quote, standard, reason, suggestion, lesson, children }: Props): ReactElement {
  const t = useT();
  return (
    <>
      <blockquote lang="zh-CN" className="my-3 border-l-4 border-slate-300 bg-slate-50 px-3 py-2">
        {quote.replace(/\n/g, "")}
      </blockquote>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-2">
        <Entry term={t(messages.standard)}>
          <span className="block font-medium">{standard.citation}</span>
          <span className="text-slate-600">{standard.text ? `“${standard.text}”` : standard.summary}</span>
        </Entry>
        <Entry term={t(messages.reason)}>{reason}</Entry>
        {suggestion && <Entry term={t(messages.suggestion)}>{suggestion}</Entry>}
        {lesson && <Entry term={t(messages.lesson)}>{lesson}</Entry>}
        {children}
      </dl>
    </>
  );
}

export function Entry({ term, children }: { term: string; children: ReactNode }): ReactElement {
  return (
    <>
      <dt className="max-w-24 text-slate-600">{term}</dt>
      <dd lang="zh-CN" className="whitespace-pre-line">
        {children}
      </dd>
    </>
  );
}
