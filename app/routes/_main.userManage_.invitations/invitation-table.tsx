import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Invitation } from "#contract/endpoints/invitations.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { Pair } from "../_main.userManage/pair.tsx";
import { useRoleList, words } from "../_main.userManage/words.ts";
import { invitationStateNames, messages } from "./messages.ts";

export function InvitationTable({ rows }: { rows: readonly Invitation[] }): ReactElement {
  const say = useSay();
  const roleList = useRoleList();
  return (
    <Table
      caption={say(messages.table)}
      rows={rows}
      columns={[
        {
          heading: say(words.name),
          cell: ({ id, displayName, phone }) => (
            <Pair note={phone}>
              <span id={`name-${id}`} className="font-medium">
                {displayName}
              </span>
            </Pair>
          ),
        },
        {
          heading: say(words.institution),
          className: "min-w-44",
          cell: ({ institutionName, department }) => <Pair note={department}>{institutionName}</Pair>,
        },
        { heading: say(words.roles), cell: ({ roles }) => roleList(roles), className: "min-w-28" },
        {
          heading: say(messages.sentAt),
          className: "whitespace-nowrap",
          cell: ({ createdAt, inviterName }) => <Pair note={inviterName}>{minuteOf(createdAt)}</Pair>,
        },
        {
          heading: say(words.state),
          cell: ({ state }) => (
            <Badge tone={state === "pending" ? "brand" : "plain"}>{say(invitationStateNames[state])}</Badge>
          ),
        },
        {
          heading: say(common.actions),
          cell: ({ id, state }) =>
            state === "pending" && (
              <PostForm intent="withdraw" id={`withdraw-${id}`} hidden={{ id }}>
                <button type="submit" aria-describedby={`name-${id}`} className="link whitespace-nowrap">
                  {say(messages.withdraw)}
                </button>
              </PostForm>
            ),
        },
      ]}
    />
  );
}
