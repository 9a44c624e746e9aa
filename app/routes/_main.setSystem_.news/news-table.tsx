import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { Link } from "#app/components/link.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { NewsSummary } from "#contract/endpoints/news.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { newsLink } from "#contract/values/portal.ts";
import { settingsWords } from "../_main.setSystem/settings-page.tsx";
import { messages, stateNames } from "./messages.ts";

export function NewsTable({ items }: { items: readonly NewsSummary[] }): ReactElement {
  const say = useSay();
  return (
    <Table
      caption={say(messages.table)}
      rows={items}
      columns={[
        {
          heading: say(messages.title),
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
          heading: say(messages.state),
          cell: ({ state }) => <Badge tone={state === "published" ? "brand" : "plain"}>{say(stateNames[state])}</Badge>,
        },
        {
          heading: say(messages.publishedOn),
          className: "whitespace-nowrap",
          cell: ({ publishedAt }) => publishedAt && dayOf(publishedAt),
        },
        { heading: say(common.actions), className: "whitespace-nowrap", cell: (item) => <Actions {...item} /> },
      ]}
    />
  );
}

function Actions({ id, state }: NewsSummary): ReactElement {
  const say = useSay();
  const address = useAddress();
  const step = state === "published" ? "withdraw" : "publish";
  const control = { "aria-describedby": `title-${id}`, className: "link" };
  return (
    <div className="flex space-x-3">
      <Link to={address({ edit: id })} {...control}>
        {say(settingsWords.edit)}
      </Link>
      <PostForm intent={step} id={`${step}-${id}`} hidden={{ id }}>
        <button type="submit" {...control}>
          {say(messages[step])}
        </button>
      </PostForm>
      {state !== "published" && (
        <Link to={address({ remove: id })} {...control}>
          {say(settingsWords.remove)}
        </Link>
      )}
    </div>
  );
}
