import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import type { Offering } from "#contract/knowledge/learning/endpoints.ts";
import {
  editingLink,
  offeringKindNames,
  offeringLink,
  rosterLink,
  rosterWords,
} from "#contract/knowledge/learning/values.ts";
import { words } from "../learning/words.ts";
import { messages } from "./messages.ts";

export type Row = Offering & { canEdit: boolean };

export function OfferingTable({ rows }: { rows: Row[] }): ReactElement {
  const t = useT();
  const link = (to: string, label: string): ReactElement => (
    <Link to={to} className="link mr-3">
      {label}
    </Link>
  );
  return (
    <Table
      caption={t(messages.caption)}
      rows={rows}
      columns={[
        { heading: t(words.title), className: "min-w-44", cell: (row) => link(offeringLink(row), row.title) },
        { heading: t(words.kind), className: "whitespace-nowrap", cell: ({ kind }) => t(offeringKindNames[kind]) },
        {
          heading: t(messages.audience),
          className: "min-w-32",
          cell: (row) => row.institutionName ?? t(words.builtIn),
        },
        { heading: t(messages.parts), cell: ({ parts }) => parts },
        {
          heading: t(rosterWords.state),
          cell: ({ isPublished }) => (
            <Badge tone={isPublished ? "brand" : "plain"}>{t(isPublished ? words.published : words.unpublished)}</Badge>
          ),
        },
        {
          heading: t(common.actions),
          className: "whitespace-nowrap",
          cell: ({ id, canEdit }) => (
            <>
              {link(rosterLink(id), t(words.assign))}
              {canEdit && link(editingLink(id), t(words.edit))}
            </>
          ),
        },
      ]}
    />
  );
}
