import type { ReactElement } from "react";
import { Pair } from "#app/components/administration/pair.tsx";
import { useRoleList, words } from "#app/components/administration/words.ts";
import { Badge } from "#app/components/badge.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import type { Invitation } from "#contract/oversight/administration/invitation-endpoints.ts";
import { invitationStateNames, messages } from "./messages.ts";

export function InvitationTable({ rows }: { rows: readonly Invitation[] }): ReactElement {
  const t = useT();
  const roleList = useRoleList();
  return (
    <Table
      caption={t(messages.table)}
      rows={rows}
      columns={[
        {
          heading: t(words.name),
          cell: ({ id, displayName, phone }) => (
            <Pair note={phone}>
              <span id={`name-${id}`} className="font-medium">
                {displayName}
              </span>
            </Pair>
          ),
        },
        {
          heading: t(words.institution),
          className: "min-w-44",
          cell: ({ institutionName, department }) => <Pair note={department}>{institutionName}</Pair>,
        },
        { heading: t(words.roles), cell: ({ roles }) => roleList(roles), className: "min-w-28" },
        {
          heading: t(messages.sentAt),
          className: "whitespace-nowrap",
          cell: ({ createdAt, inviterName }) => <Pair note={inviterName}>{minuteOf(createdAt)}</Pair>,
        },
        {
          heading: t(words.state),
          cell: ({ state }) => (
            <Badge tone={state === "pending" ? "brand" : "plain"}>{t(invitationStateNames[state])}</Badge>
          ),
        },
        {
          heading: t(common.actions),
          cell: ({ id, state }) =>
            state === "pending" && (
              <PostForm intent="withdraw" id={`withdraw-${id}`} hidden={{ id }}>
                <button type="submit" aria-describedby={`name-${id}`} className="link whitespace-nowrap">
                  {t(messages.withdraw)}
                </button>
              </PostForm>
            ),
        },
      ]}
    />
  );
}
