import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Card } from "#app/components/card.tsx";
import { useTaskQuery } from "#app/components/document-page.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import type { Tender } from "#contract/review/documents/tender-endpoints.ts";
import { checkNames, checkStateNames } from "#contract/review/documents/tender-names.ts";
import { findingLink } from "#contract/review/documents/values.ts";
import { placeLink } from "../findings/view.ts";
import { messages } from "./messages.ts";

type Props = { id: string; tender: Tender };
type Point = Tender["checklist"][number];

const MOST_LINKS = 5;

export function ChecklistCard({ id, tender }: Props): ReactElement {
  const t = useT();
  return (
    <Card title={t(messages.checklist)} lead={t(messages.checklistLead)}>
      <Table
        caption={t(messages.point)}
        rows={tender.checklist.map((point) => ({ ...point, id: point.check }))}
        columns={[
          { heading: t(messages.point), cell: ({ check }) => t(checkNames[check]), className: "whitespace-nowrap" },
          { heading: t(messages.result), cell: ({ state }) => <State state={state} /> },
          {
            heading: t(messages.detail),
            cell: ({ detail }) => <span lang="zh-CN">{detail}</span>,
            className: "min-w-64",
          },
          {
            heading: t(messages.where),
            cell: (point) => <Places id={id} point={point} />,
            className: "whitespace-nowrap",
          },
        ]}
      />
    </Card>
  );
}

/** A breach is a risk and has its colour. A pass is only a figure within its limit, so it is not green. */
function State({ state }: Pick<Point, "state">): ReactElement {
  const name = useT()(checkStateNames[state]);
  if (state === "failed") return <span className="badge bg-medium-tint text-medium">{name}</span>;
  if (state === "passed") return <Badge tone="brand">{name}</Badge>;
  return state === "not-found" ? (
    <Badge>{name}</Badge>
  ) : (
    <span className="whitespace-nowrap text-slate-600">{name}</span>
  );
}

function Places({ id, point: { findings, place } }: { id: string; point: Point }): ReactElement | null {
  const t = useT();
  const task = useTaskQuery();
  if (findings.length === 0)
    return (
      place && (
        <Link to={placeLink(id, place, task)} className="link">
          {t(messages.inText)}
        </Link>
      )
    );
  return (
    <ul>
      {findings.slice(0, MOST_LINKS).map((finding) => (
        <li key={finding.id} className="py-0.5">
          <Link to={findingLink({ documentId: id, part: finding.part }, finding.id)} className="link">
            {t(messages.finding, { number: finding.number })}
          </Link>{" "}
          {t(decisionNames[finding.decision])}
        </li>
      ))}
      {findings.length > MOST_LINKS && <li>…</li>}
    </ul>
  );
}

export function ScoringCard({ id, tender }: Props): ReactElement {
  const t = useT();
  const task = useTaskQuery();
  const rows = tender.scoring
    .flatMap((group) => [{ ...group, isItem: false }, ...group.items.map((item) => ({ ...item, isItem: true }))])
    .map((row, index) => ({ ...row, id: String(index) }));
  return (
    <Card title={t(messages.scoring)}>
      <Table
        caption={t(messages.item)}
        rows={rows}
        columns={[
          {
            heading: t(messages.item),
            className: "min-w-48",
            cell: (row) => (
              <Link
                to={placeLink(id, row, task)}
                lang="zh-CN"
                className={`link block ${row.isItem ? "pl-5 font-normal" : "font-bold"}`}
              >
                {row.name}
              </Link>
            ),
          },
          {
            heading: t(messages.weight),
            cell: ({ weight, isItem }) => (isItem ? weight : <b>{weight}</b>),
            className: "tabular-nums",
          },
          {
            heading: t(messages.criteria),
            cell: ({ criteria }) => <span lang="zh-CN">{criteria}</span>,
            className: "min-w-64 text-slate-600",
          },
        ]}
      />
    </Card>
  );
}
