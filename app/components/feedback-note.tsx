import type { ReactElement, ReactNode } from "react";
import { minuteOf } from "#contract/common/calendar.ts";
import type { DictionaryEntry } from "#contract/common/site-settings/endpoints.ts";
import { catalogue, type Language } from "#contract/common/wording.ts";
import type { Feedback } from "#contract/identity/feedback/endpoints.ts";
import { Badge } from "./badge.tsx";
import { Picture } from "./picture.tsx";
import { useShell } from "./shell.ts";
import { useT } from "./words.ts";

export const feedbackWords = catalogue({
  open: { zh: "待答复", en: "Not answered" },
  answered: { zh: "已答复", en: "Answered" },
  answer: { zh: "答复", en: "Answer" },
  visitor: { zh: "未登录访客", en: "A visitor" },
  screenshot: { zh: "反馈截图", en: "The screenshot" },
  download: { zh: "下载截图", en: "Download the screenshot" },
});

export function entryName({ name, nameEn }: DictionaryEntry, language: Language): string {
  return (language === "en" && nameEn) || name;
}

type Props = { note: Feedback; types: readonly DictionaryEntry[]; children?: ReactNode };

/** One piece of feedback, as its author and the administrator both see it. */
export function FeedbackNote({ note, types, children }: Props): ReactElement {
  const t = useT();
  const { language } = useShell();
  const type = types.find(({ code }) => code === note.type);
  const facts = [
    type && entryName(type, language),
    note.authorName ?? t(feedbackWords.visitor),
    note.contact,
    note.page,
    minuteOf(note.createdAt),
  ];
  const screenshot = `/download/screenshot?id=${note.id}`;
  return (
    <li className="space-y-2 border-t border-slate-200 py-4">
      <p className="text-sm text-slate-600">
        <Badge tone={note.answer ? "plain" : "brand"}>
          {t(note.answer ? feedbackWords.answered : feedbackWords.open)}
        </Badge>
        <span className="ml-2">{facts.filter(Boolean).join(" · ")}</span>
      </p>
      <p className="whitespace-pre-line">{note.content}</p>
      {note.hasScreenshot && (
        <details className="text-sm">
          <summary className="text-brand">{t(feedbackWords.screenshot)}</summary>
          <Picture
            src={screenshot}
            alt={t(feedbackWords.screenshot)}
            className="my-2 max-h-96 rounded border border-slate-200"
          />
          <a href={screenshot} className="link">
            {t(feedbackWords.download)}
          </a>
        </details>
      )}
      {note.answeredAt && (
        <div className="border-l-4 border-brand bg-brand-tint px-3 py-2">
          <p className="text-sm text-slate-700">
            {t(feedbackWords.answer)} · {minuteOf(note.answeredAt)}
          </p>
          <p className="whitespace-pre-line">{note.answer}</p>
        </div>
      )}
      {children}
    </li>
  );
}
