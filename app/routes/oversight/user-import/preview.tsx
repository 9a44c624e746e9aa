import type { ReactElement } from "react";
import { Pair } from "#app/components/administration/pair.tsx";
import { usePowers } from "#app/components/administration/use-powers.ts";
import { useRoleList, words } from "#app/components/administration/words.ts";
import { Announcement } from "#app/components/announcement.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { FIRST_QUOTA, filePermissionNames } from "#contract/common/people.ts";
import type { ImportPreview } from "#contract/oversight/administration/user-endpoints.ts";
import { messages } from "./messages.ts";

/** `faults` are already worded, so that the catalogue of notices need not be sent to the browser. */
export type Judged = {
  sheet: { fileId: string; institutionId: string };
  ready: (ImportPreview["ready"][number] & { id: string })[];
  faulty: { id: string; row: number; displayName: string; faults: string[] }[];
};

export function Preview({ sheet, ready, faulty }: Judged): ReactElement {
  const t = useT();
  const givesPasswords = usePowers().includes("security");
  return (
    <>
      <Announcement tone={faulty.length > 0 ? "fault" : "done"} occasion={sheet.fileId}>
        <p className="font-bold">{t(messages.summary, { ready: ready.length, faulty: faulty.length })}</p>
        {faulty.length > 0 && <p>{t(messages.faultyAdvice)}</p>}
      </Announcement>
      {faulty.length > 0 && (
        <ListSection id="faulty" title={t(messages.faulty)}>
          <Table
            caption={t(messages.faultyTable)}
            rows={faulty}
            columns={[
              { heading: t(messages.row), cell: ({ row }) => row, className: "w-16" },
              { heading: t(words.name), cell: ({ displayName }) => displayName || "—", className: "w-40 min-w-24" },
              {
                heading: t(messages.errors),
                className: "min-w-64 text-fault",
                cell: ({ faults }) => faults.map((fault) => <p key={fault}>{fault}</p>),
              },
            ]}
          />
        </ListSection>
      )}
      {ready.length > 0 && (
        <ListSection id="ready" title={t(messages.ready)}>
          <ReadyTable rows={ready} />
          <PostForm intent="import" hidden={{ ...sheet, count: ready.length }} className="pt-4">
            <button type="submit" className="button button-primary">
              {t(messages.confirm, { count: ready.length })}
            </button>
            {givesPasswords && <p className="mt-2 text-sm text-slate-600">{t(messages.confirmHint)}</p>}
          </PostForm>
        </ListSection>
      )}
    </>
  );
}

function ReadyTable({ rows }: { rows: Judged["ready"] }): ReactElement {
  const t = useT();
  const roleList = useRoleList();
  return (
    <Table
      caption={t(messages.readyTable)}
      rows={rows}
      columns={[
        { heading: t(messages.row), cell: ({ row }) => row, className: "w-16" },
        {
          heading: t(words.name),
          className: "w-40 min-w-24",
          cell: ({ displayName, userName }) => <Pair note={userName}>{displayName}</Pair>,
        },
        {
          heading: t(words.institution),
          className: "min-w-44",
          cell: ({ institutionName, department }) => <Pair note={department}>{institutionName}</Pair>,
        },
        { heading: t(words.phone), cell: ({ phone }) => phone ?? "—" },
        {
          heading: t(words.roles),
          className: "min-w-32",
          cell: ({ roles, filePermission }) => (
            <Pair note={t(filePermissionNames[filePermission])}>{roleList(roles)}</Pair>
          ),
        },
        {
          heading: t(words.quota),
          cell: ({ quota = FIRST_QUOTA, quotaExpiresOn: day }) => (
            <Pair note={day && t(words.until, { day })}>{quota}</Pair>
          ),
        },
      ]}
    />
  );
}
