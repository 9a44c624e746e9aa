import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Link } from "#app/components/link.tsx";
import { Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import type { AuditEntry } from "#contract/endpoints/audit-log.ts";
import { auditKindNames, auditWords } from "#contract/values/audit.ts";
import { secondOf } from "#contract/values/calendar.ts";
import { Pair } from "../_main.userManage/pair.tsx";
import { messages } from "./messages.ts";

/** `what` is already worded, so that the catalogue of notices need not be sent to the browser. */
export type Row = Omit<AuditEntry, "what"> & { what: string };

export function EntryTable({ rows }: { rows: readonly Row[] }): ReactElement {
  const say = useSay();
  return (
    <Table
      caption={say(messages.table)}
      rows={rows}
      columns={[
        { heading: say(auditWords.at), cell: ({ at }) => secondOf(at), className: "whitespace-nowrap" },
        {
          heading: say(auditWords.user),
          className: "min-w-28",
          cell: ({ userName, displayName }) => <Pair note={displayName}>{userName || "—"}</Pair>,
        },
        {
          heading: say(auditWords.institution),
          cell: ({ institutionName }) => institutionName ?? "—",
          className: "min-w-36",
        },
        { heading: say(auditWords.kind), cell: ({ kind }) => <Badge>{say(auditKindNames[kind])}</Badge> },
        {
          heading: say(auditWords.what),
          className: "w-1/3 min-w-56",
          cell: ({ what, link }) =>
            link ? (
              <Link to={link} className="text-brand hover:underline">
                {what}
              </Link>
            ) : (
              what
            ),
        },
        { heading: say(auditWords.address), cell: ({ address }) => address },
      ]}
    />
  );
}
