import type { ReactElement } from "react";
import { Pair } from "#app/components/administration/pair.tsx";
import { words } from "#app/components/administration/words.ts";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import type { TrialAccount } from "#contract/oversight/administration/trial-endpoints.ts";
import { StateBadge } from "../user-list/state-badge.tsx";
import { messages } from "./messages.ts";

export function TrialTable({ rows }: { rows: readonly TrialAccount[] }): ReactElement {
  const t = useT();
  const className = "whitespace-nowrap";
  return (
    <Table
      caption={t(messages.table)}
      rows={rows}
      columns={[
        {
          heading: t(words.name),
          cell: ({ id, displayName, userName }) => (
            <Pair note={userName}>
              <span id={`name-${id}`} className="font-medium">
                {displayName}
              </span>
            </Pair>
          ),
        },
        { heading: t(words.phone), cell: ({ phone }) => phone ?? "—" },
        { heading: t(messages.registered), className, cell: ({ registeredAt }) => minuteOf(registeredAt) },
        { heading: t(messages.seen), className, cell: ({ lastSeenAt }) => (lastSeenAt ? minuteOf(lastSeenAt) : "—") },
        {
          heading: t(messages.storage),
          className,
          cell: ({ storedBytes, storedFiles: count }) => (
            <Pair note={t(messages.files, { count })}>{(storedBytes / MEGABYTE).toFixed(1)} MB</Pair>
          ),
        },
        { heading: t(words.state), cell: ({ state }) => <StateBadge state={state} /> },
        {
          heading: t(common.actions),
          cell: ({ id, state }) => {
            const step = state === "active" ? "disable" : "enable";
            return (
              <PostForm intent={step} id={`${step}-${id}`} hidden={{ id }}>
                <button type="submit" aria-describedby={`name-${id}`} className="link whitespace-nowrap">
                  {t(messages[step])}
                </button>
              </PostForm>
            );
          },
        },
      ]}
    />
  );
}
