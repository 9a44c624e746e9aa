import { Form, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { Link } from "#app/components/link.tsx";
import { Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import type { UserSummary } from "#contract/endpoints/users.ts";
import { userLink } from "#contract/values/administration.ts";
import { messages } from "./messages.ts";
import { Pair } from "./pair.tsx";
import { StateBadge } from "./state-badge.tsx";
import { useRoleList, words } from "./words.ts";

/** Ticking rows leads to this page's address with `reset` and each `picked`, which asks before anything is done. */
export function UserTable({ rows, ownId }: { rows: readonly UserSummary[]; ownId: string }): ReactElement {
  const say = useSay();
  const roleList = useRoleList();
  const [search] = useSearchParams();
  const kept = [...search].filter(([name]) => name !== "picked" && name !== "reset");
  return (
    <Form preventScrollReset>
      <Table
        caption={say(messages.table)}
        rows={rows}
        columns={[
          {
            heading: say(words.name),
            className: "min-w-32",
            cell: ({ id, displayName, userName }) => (
              <Pair note={userName}>
                <Link to={userLink(id)} className="font-medium text-brand hover:underline">
                  {displayName}
                </Link>
              </Pair>
            ),
          },
          {
            heading: say(words.institution),
            className: "min-w-44",
            cell: ({ institutionName, department }) => <Pair note={department}>{institutionName}</Pair>,
          },
          { heading: say(words.phone), cell: ({ phone }) => phone ?? "—" },
          { heading: say(words.roles), cell: ({ roles }) => roleList(roles), className: "min-w-28" },
          {
            heading: say(words.quota),
            cell: ({ quota, quotaExpiresOn: day }) => <Pair note={day && say(words.until, { day })}>{quota}</Pair>,
          },
          { heading: say(words.state), cell: ({ state }) => <StateBadge state={state} /> },
          {
            heading: say(messages.pick),
            cell: ({ id, displayName: name }) =>
              id !== ownId && (
                <input
                  type="checkbox"
                  name="picked"
                  value={id}
                  aria-label={say(messages.pickUser, { name })}
                  className="tick"
                />
              ),
          },
        ]}
      />
      {kept.map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <div className="pt-3 text-right print:hidden">
        <button type="submit" name="reset" value="1" className="button button-small">
          {say(messages.resetPicked)}
        </button>
      </div>
    </Form>
  );
}
