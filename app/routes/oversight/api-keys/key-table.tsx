import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Pair } from "#app/components/administration/pair.tsx";
import { words } from "#app/components/administration/words.ts";
import { Badge } from "#app/components/badge.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { keyScopeNames } from "#contract/identity/api-keys/values.ts";
import type { ApiKey } from "#contract/oversight/administration/key-endpoints.ts";
import { keyStateNames, messages } from "./messages.ts";

export function KeyTable({ rows }: { rows: readonly ApiKey[] }): ReactElement {
  const t = useT();
  const address = useAddress();
  const className = "whitespace-nowrap";
  return (
    <Table
      caption={t(messages.table)}
      rows={rows}
      columns={[
        {
          heading: t(messages.name),
          cell: ({ id, name, prefix }) => (
            <Pair note={`${prefix}…`}>
              <span id={`name-${id}`} className="font-medium">
                {name}
              </span>
            </Pair>
          ),
        },
        {
          heading: t(messages.account),
          cell: ({ displayName, userName, institutionName }) => (
            <Pair note={institutionName}>{`${displayName} (${userName})`}</Pair>
          ),
        },
        { heading: t(messages.scope), cell: ({ scope }) => t(keyScopeNames[scope]) },
        {
          heading: t(messages.createdAt),
          className,
          cell: ({ createdAt, madeBy }) => <Pair note={madeBy}>{minuteOf(createdAt)}</Pair>,
        },
        {
          heading: t(messages.lastUsed),
          className,
          cell: ({ lastUsedAt }) => (lastUsedAt ? minuteOf(lastUsedAt) : t(messages.never)),
        },
        {
          heading: t(words.state),
          className,
          cell: ({ state, expiresOn: day }) => (
            <Pair note={day && t(words.until, { day })}>
              <Badge tone={state === "active" ? "brand" : "plain"}>{t(keyStateNames[state])}</Badge>
            </Pair>
          ),
        },
        {
          heading: t(common.actions),
          className,
          cell: ({ id, state }) =>
            state !== "revoked" && (
              <Link to={address({ revoke: id })} aria-describedby={`name-${id}`} className="link">
                {t(messages.revoke)}
              </Link>
            ),
        },
      ]}
    />
  );
}
