import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { dayOf } from "#contract/common/calendar.ts";
import type { Headline } from "#contract/common/news/endpoints.ts";
import { newsLink } from "#contract/common/news/values.ts";
import { catalogue } from "#contract/common/wording.ts";
import { EmptyState } from "./empty-state.tsx";
import { useT } from "./words.ts";

const messages = catalogue({
  none: { zh: "暂无工作动态", en: "No news yet" },
  noneHint: {
    zh: "主管部门发布的通知和工作进展将显示在这里。",
    en: "Notices from the supervising office will show here.",
  },
});

/** Published news. The first `excerpts` items also show how they begin. */
export function Headlines({ items, excerpts }: { items: readonly Headline[]; excerpts: number }): ReactElement {
  const t = useT();
  if (items.length === 0) return <EmptyState title={t(messages.none)}>{t(messages.noneHint)}</EmptyState>;
  return (
    <ul className="divide-y divide-slate-200">
      {items.map(({ id, title, excerpt, publishedAt }, index) => (
        <li key={id} className="py-3">
          <div className="items-baseline justify-between sm:flex">
            <Link
              to={newsLink(id)}
              className={`block min-w-0 hover:text-brand hover:underline ${index < excerpts ? "text-lg font-bold" : ""}`}
            >
              {title}
            </Link>
            <time className="shrink-0 text-sm tabular-nums text-slate-600 sm:ml-4">{dayOf(publishedAt)}</time>
          </div>
          {index < excerpts && <p className="mt-1 text-sm leading-6 text-slate-600">{excerpt}</p>}
        </li>
      ))}
    </ul>
  );
}
