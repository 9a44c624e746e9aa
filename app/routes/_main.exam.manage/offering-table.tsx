import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Link } from "#app/components/link.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import type { Offering } from "#contract/endpoints/learning.ts";
import { editingLink, offeringKindNames, offeringLink, rosterLink, rosterWords } from "#contract/values/learning.ts";
import { words } from "../_main.exam/words.ts";
import { messages } from "./messages.ts";

export type Row = Offering & { canEdit: boolean };

export function OfferingTable({ rows }: { rows: Row[] }): ReactElement {
  const say = useSay();
  const link = (to: string, label: string): ReactElement => (
    <Link to={to} className="link mr-3">
      {label}
    </Link>
  );
  return (
    <Table
      caption={say(messages.caption)}
      rows={rows}
      columns={[
        { heading: say(words.title), className: "min-w-44", cell: (row) => link(offeringLink(row), row.title) },
        { heading: say(words.kind), className: "whitespace-nowrap", cell: ({ kind }) => say(offeringKindNames[kind]) },
        {
          heading: say(messages.audience),
          className: "min-w-32",
          cell: (row) => row.institutionName ?? say(words.builtIn),
        },
        { heading: say(messages.parts), cell: ({ parts }) => parts },
        {
          heading: say(rosterWords.state),
          cell: ({ isPublished }) => (
            <Badge tone={isPublished ? "brand" : "plain"}>
              {say(isPublished ? words.published : words.unpublished)}
            </Badge>
          ),
        },
        {
          heading: say(common.actions),
          className: "whitespace-nowrap",
          cell: ({ id, canEdit }) => (
            <>
              {link(rosterLink(id), say(words.assign))}
              {canEdit && link(editingLink(id), say(words.edit))}
            </>
          ),
        },
      ]}
    />
  );
}
