import { Form, Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { Pair } from "#app/components/administration/pair.tsx";
import { usePowers } from "#app/components/administration/use-powers.ts";
import { useRoleList, words } from "#app/components/administration/words.ts";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { powerNames } from "#contract/common/powers.ts";
import type { UserSummary } from "#contract/oversight/administration/user-endpoints.ts";
import { userLink } from "#contract/oversight/administration/values.ts";
import { messages } from "./messages.ts";
import { StateBadge } from "./state-badge.tsx";

/** Ticking rows leads to this page's address with `reset` and each `picked`, which asks before anything is done. */
export function UserTable({ rows, ownId }: { rows: readonly UserSummary[]; ownId: string }): ReactElement {
  const t = useT();
  const roleList = useRoleList();
  const mayReset = usePowers().includes("security");
  const [search] = useSearchParams();
  const kept = [...search].filter(([name]) => name !== "picked" && name !== "reset");
  return (
    <Form preventScrollReset>
      <Table
        caption={t(messages.table)}
        rows={rows}
        columns={[
          {
            heading: t(words.name),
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
            heading: t(words.institution),
            className: "min-w-44",
            cell: ({ institutionName, department }) => <Pair note={department}>{institutionName}</Pair>,
          },
          { heading: t(words.phone), cell: ({ phone }) => phone ?? "—" },
          {
            heading: t(words.roles),
            cell: ({ roles, power }) => (power ? t(powerNames[power]) : roleList(roles)),
            className: "min-w-28",
          },
          {
            heading: t(words.quota),
            cell: ({ quota, quotaExpiresOn: day }) => <Pair note={day && t(words.until, { day })}>{quota}</Pair>,
          },
          { heading: t(words.state), cell: ({ state }) => <StateBadge state={state} /> },
          ...(mayReset
            ? [
                {
                  heading: t(messages.pick),
                  cell: ({ id, power, displayName: name }: UserSummary) =>
                    id !== ownId &&
                    !power && (
                      <input
                        type="checkbox"
                        name="picked"
                        value={id}
                        aria-label={t(messages.pickUser, { name })}
                        className="tick"
                      />
                    ),
                },
              ]
            : []),
        ]}
      />
      {kept.map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {mayReset && (
        <div className="pt-3 text-right print:hidden">
          <button type="submit" name="reset" value="1" className="button button-small">
            {t(messages.resetPicked)}
          </button>
        </div>
      )}
    </Form>
  );
}
