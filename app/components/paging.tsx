import { Link } from "@remix-run/react";
import type { ComponentType, HTMLAttributes, ReactElement } from "react";
import { DEFAULT_PAGE_SIZE } from "#contract/common/wire.ts";
import { catalogue } from "#contract/common/wording.ts";
import { useAddress } from "./address.ts";
import { useT } from "./words.ts";

const messages = catalogue({
  label: { zh: "分页", en: "Pages" },
  total: { zh: "共 {total} 条", en: "{total} in all" },
  page: { zh: "第 {page} 页", en: "Page {page}" },
  previous: { zh: "上一页", en: "Previous" },
  next: { zh: "下一页", en: "Next" },
});

export type TurnProps = HTMLAttributes<HTMLElement> & { page: number; list: string };

type Props = {
  total: number;
  pageNum: number;
  /** The id of the list, where the user lands. */
  list: string;
  /** In place of a link, for a list inside a form. */
  Turn?: ComponentType<TurnProps>;
};

/** A list's count, and links to its first, last and neighbouring pages. */
export function Paging({ total, pageNum, list, Turn = PageLink }: Props): ReactElement {
  const t = useT();
  const last = Math.ceil(total / DEFAULT_PAGE_SIZE);
  const pages = [...new Set([1, pageNum - 1, pageNum, pageNum + 1, last])]
    .filter((page) => page >= 1 && page <= last)
    .sort((a, b) => a - b);
  return (
    <div className="pt-4 text-sm">
      <div className="cluster justify-between">
        <p className="text-slate-600">{t(messages.total, { total })}</p>
        {(last > 1 || pageNum > 1) && (
          <nav aria-label={t(messages.label)} className="space-x-1.5 print:hidden">
            {pageNum > 1 && (
              <Turn
                list={list}
                page={Math.max(1, Math.min(last, pageNum - 1))}
                rel="prev"
                className="button button-small"
              >
                {t(messages.previous)}
              </Turn>
            )}
            {pages.map((page, index) => (
              <span key={page}>
                {page - (pages[index - 1] ?? 0) > 1 && <span className="mr-1.5">…</span>}
                <Turn
                  list={list}
                  page={page}
                  aria-label={t(messages.page, { page })}
                  aria-current={page === pageNum ? "page" : undefined}
                  className={`button button-small ${page === pageNum ? "button-primary" : ""}`}
                >
                  {page}
                </Turn>
              </span>
            ))}
            {pageNum < last && (
              <Turn list={list} page={pageNum + 1} rel="next" className="button button-small">
                {t(messages.next)}
              </Turn>
            )}
          </nav>
        )}
      </div>
    </div>
  );
}

function PageLink({ page, list, ...link }: TurnProps): ReactElement {
  return <Link to={useAddress()({ pageNum: page }, list)} {...link} />;
}
