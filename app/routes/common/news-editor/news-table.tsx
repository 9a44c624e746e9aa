import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { dayOf } from "#contract/common/calendar.ts";
import type { NewsSummary } from "#contract/common/news/endpoints.ts";
import { newsLink } from "#contract/common/news/values.ts";
import { settingsWords } from "../site-settings/settings-page.tsx";
import { messages, stateNames } from "./messages.ts";

export function NewsTable({ items }: { items: readonly NewsSummary[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(messages.table)}
      rows={items}
      columns={[
        {
          heading: t(messages.title),
          className: "min-w-48",
          cell: ({ id, title, state }) => (
            <span id={`title-${id}`}>
              {state === "published" ? (
                <Link to={newsLink(id)} className="link">
                  {title}
                </Link>
              ) : (
                title
              )}
            </span>
          ),
        },
        {
          heading: t(messages.state),
          cell: ({ state }) => <Badge tone={state === "published" ? "brand" : "plain"}>{t(stateNames[state])}</Badge>,
        },
        {
          heading: t(messages.publishedOn),
          className: "whitespace-nowrap",
          cell: ({ publishedAt }) => publishedAt && dayOf(publishedAt),
        },
        { heading: t(common.actions), className: "whitespace-nowrap", cell: (item) => <Actions {...item} /> },
      ]}
    />
  );
}

function Actions({ id, state }: NewsSummary): ReactElement {
  const t = useT();
  const address = useAddress();
  const step = state === "published" ? "withdraw" : "publish";
  const control = { "aria-describedby": `title-${id}`, className: "link" };
  return (
    <div className="flex space-x-3">
      <Link to={address({ edit: id })} {...control}>
        {t(settingsWords.edit)}
      </Link>
      <PostForm intent={step} id={`${step}-${id}`} hidden={{ id }}>
        <button type="submit" {...control}>
          {t(messages[step])}
        </button>
      </PostForm>
      {state !== "published" && (
        <Link to={address({ remove: id })} {...control}>
          {t(settingsWords.remove)}
        </Link>
      )}
    </div>
  );
}
