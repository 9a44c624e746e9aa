import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { addressWith, useAddress } from "#app/components/address.ts";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { DEFAULT_PAGE_SIZE } from "#contract/common/wire.ts";
import { CHAT_PATHS } from "#contract/knowledge/chat/values.ts";
import type { Workbench } from "./loader.server.ts";
import { messages } from "./messages.ts";

export function ConversationList({ kind, list: { records, total, pageNum }, open }: Workbench): ReactElement {
  const t = useT();
  const address = useAddress();
  const linkTo = (id: string): string =>
    addressWith({ pathname: CHAT_PATHS[kind], search: "" }, { id, pageNum: pageNum > 1 ? pageNum : undefined });
  const pages = [
    { page: pageNum - 1, label: messages.newer, exists: pageNum > 1 },
    { page: pageNum + 1, label: messages.older, exists: pageNum * DEFAULT_PAGE_SIZE < total },
  ];
  return (
    <nav aria-labelledby="conversations" className="card self-start p-2 print:hidden">
      <h2 id="conversations" tabIndex={-1} className="flex justify-between px-2 py-1.5 text-sm font-bold">
        {t(messages.conversations)}
        <span className="font-normal tabular-nums text-slate-600">{total}</span>
      </h2>
      {total === 0 && <p className="px-2 pb-2 text-sm text-slate-600">{t(messages.noneYet)}</p>}
      <ul>
        {records.map(({ id, title, updatedAt }) => (
          <li key={id}>
            <Link
              to={linkTo(id)}
              aria-current={id === open?.id ? "page" : undefined}
              className={`block rounded px-2 py-1.5 text-sm ${id === open?.id ? "bg-brand-tint font-medium text-brand" : "hover:bg-slate-100"}`}
            >
              <span className="block truncate">{title}</span>
              <span className="text-xs font-normal tabular-nums text-slate-600">{minuteOf(updatedAt)}</span>
            </Link>
          </li>
        ))}
      </ul>
      {pages.map(
        ({ page, label, exists }) =>
          exists && (
            <Link key={page} to={address({ pageNum: page }, "conversations")} className="button button-small m-1">
              {t(label)}
            </Link>
          ),
      )}
    </nav>
  );
}
