import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Pair } from "#app/components/administration/pair.tsx";
import { Badge } from "#app/components/badge.tsx";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { auditKindNames, auditWords } from "#contract/common/audit-writer/values.ts";
import { secondOf } from "#contract/common/calendar.ts";
import type { AuditEntry } from "#contract/identity/audit-viewer/endpoints.ts";
import { messages } from "./messages.ts";

/** `what` is already worded, so that the catalogue of notices need not be sent to the browser. */
export type Row = Omit<AuditEntry, "what"> & { what: string };

export function EntryTable({ rows }: { rows: readonly Row[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(messages.table)}
      rows={rows}
      columns={[
        {
          heading: t(auditWords.at),
          cell: ({ id, at }) => <Pair note={t(messages.number, { id })}>{secondOf(at)}</Pair>,
          className: "whitespace-nowrap",
        },
        {
          heading: t(auditWords.user),
          className: "min-w-28",
          cell: ({ userName, displayName }) => <Pair note={displayName}>{userName || "—"}</Pair>,
        },
        {
          heading: t(auditWords.institution),
          cell: ({ institutionName }) => institutionName ?? "—",
          className: "min-w-36",
        },
        { heading: t(auditWords.kind), cell: ({ kind }) => <Badge>{t(auditKindNames[kind])}</Badge> },
        {
          heading: t(auditWords.what),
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
        {
          heading: t(auditWords.about),
          className: "min-w-28",
          cell: ({ aboutUserName, aboutDisplayName }) => <Pair note={aboutDisplayName}>{aboutUserName || "—"}</Pair>,
        },
        { heading: t(auditWords.address), cell: ({ address }) => address },
      ]}
    />
  );
}
