import type { ReactElement } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { ImportPreview } from "#contract/endpoints/users.ts";
import { FIRST_QUOTA, filePermissionNames } from "#contract/values/people.ts";
import { Pair } from "../_main.userManage/pair.tsx";
import { useRoleList, words } from "../_main.userManage/words.ts";
import { messages } from "./messages.ts";

/** `faults` are already worded, so that the catalogue of notices need not be sent to the browser. */
export type Judged = {
  sheet: { fileId: string; institutionId: string };
  ready: (ImportPreview["ready"][number] & { id: string })[];
  faulty: { id: string; row: number; displayName: string; faults: string[] }[];
};

export function Preview({ sheet, ready, faulty }: Judged): ReactElement {
  const say = useSay();
  return (
    <>
      <Announcement tone={faulty.length > 0 ? "fault" : "done"} occasion={sheet.fileId}>
        <p className="font-bold">{say(messages.summary, { ready: ready.length, faulty: faulty.length })}</p>
        {faulty.length > 0 && <p>{say(messages.faultyAdvice)}</p>}
      </Announcement>
      {faulty.length > 0 && (
        <ListSection id="faulty" title={say(messages.faulty)}>
          <Table
            caption={say(messages.faultyTable)}
            rows={faulty}
            columns={[
              { heading: say(messages.row), cell: ({ row }) => row, className: "w-16" },
              { heading: say(words.name), cell: ({ displayName }) => displayName || "—", className: "w-40 min-w-24" },
              {
                heading: say(messages.errors),
                className: "min-w-64 text-fault",
                cell: ({ faults }) => faults.map((fault) => <p key={fault}>{fault}</p>),
              },
            ]}
          />
        </ListSection>
      )}
      {ready.length > 0 && (
        <ListSection id="ready" title={say(messages.ready)}>
          <ReadyTable rows={ready} />
          <PostForm intent="import" hidden={{ ...sheet, count: ready.length }} className="pt-4">
            <button type="submit" className="button button-primary">
              {say(messages.confirm, { count: ready.length })}
            </button>
            <p className="mt-2 text-sm text-slate-600">{say(messages.confirmHint)}</p>
          </PostForm>
        </ListSection>
      )}
    </>
  );
}

function ReadyTable({ rows }: { rows: Judged["ready"] }): ReactElement {
  const say = useSay();
  const roleList = useRoleList();
  return (
    <Table
      caption={say(messages.readyTable)}
      rows={rows}
      columns={[
        { heading: say(messages.row), cell: ({ row }) => row, className: "w-16" },
        {
          heading: say(words.name),
          className: "w-40 min-w-24",
          cell: ({ displayName, userName }) => <Pair note={userName}>{displayName}</Pair>,
        },
        {
          heading: say(words.institution),
          className: "min-w-44",
          cell: ({ institutionName, department }) => <Pair note={department}>{institutionName}</Pair>,
        },
        { heading: say(words.phone), cell: ({ phone }) => phone ?? "—" },
        {
          heading: say(words.roles),
          className: "min-w-32",
          cell: ({ roles, filePermission }) => (
            <Pair note={say(filePermissionNames[filePermission])}>{roleList(roles)}</Pair>
          ),
        },
        {
          heading: say(words.quota),
          cell: ({ quota = FIRST_QUOTA, quotaExpiresOn: day }) => (
            <Pair note={day && say(words.until, { day })}>{quota}</Pair>
          ),
        },
      ]}
    />
  );
}
