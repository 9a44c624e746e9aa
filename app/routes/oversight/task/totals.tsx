import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { Bar } from "#app/components/chart/bar.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { CATEGORIES, categoryNames, type Decision } from "#contract/common/findings.ts";
import { industryNames } from "#contract/common/industries.ts";
import type { Catalogue } from "#contract/common/wording.ts";
import type { Total } from "#contract/oversight/tasks/endpoints.ts";
import { documentsLink } from "./links.ts";
import { messages } from "./messages.ts";
import { Samples } from "./samples.tsx";
import { taskRiskNames } from "./task-risk.tsx";
import type { TotalsView, View } from "./view.ts";

export function Totals({
  task,
  sum,
  byCategory,
  byRisk,
  byIndustry,
  byWatchWord,
}: Pick<View, "task"> & TotalsView): ReactElement {
  const t = useT();
  const { id } = task;
  const read = sum.counts.reviewed + sum.counts.partial;
  const { confirmed, suspected, rejected } = sum.findings;
  const risks = byRisk.filter(
    ({ key, documents }) => documents > 0 || !["outside", "unread", "questions"].includes(key),
  );
  return (
    <div className="space-y-4">
      {read === 0 ? (
        <div className="card">
          <EmptyState icon="stack" title={t(messages.nothingRead)}>
            {t(messages.nothingReadAdvice)}
          </EmptyState>
        </div>
      ) : (
        <>
          <p className="cluster">
            <Link to={documentsLink(id, { decision: "confirmed" })} className="link pr-3 font-bold">
              {t(messages.confirmedSum, { findings: confirmed, documents: sum.confirmedDocuments })}
            </Link>
            <Link to={documentsLink(id, { decision: "suspected" })} className="link pr-3 font-bold">
              {t(messages.suspectedSum, { findings: suspected, documents: sum.suspectedDocuments })}
            </Link>
            <Link to={documentsLink(id, { decision: "rejected" })} className="link">
              {t(messages.rejectedSum, { findings: rejected })}
            </Link>
          </p>
          {task.categories.length < CATEGORIES.length && (
            <Callout tone="note">{t(messages.narrowed, { count: sum.findingsOutside })}</Callout>
          )}
          {sum.unsearched > 0 && <Callout tone="note">{t(messages.unsearched, { count: sum.unsearched })}</Callout>}
          <div className="grid gap-4 xl:grid-cols-2">
            <TotalsCard id={id} read={read} facet="category" totals={byCategory} names={categoryNames} />
            <TotalsCard id={id} read={read} facet="risk" totals={risks} names={taskRiskNames} />
            <TotalsCard id={id} read={read} facet="industry" totals={byIndustry} names={industryNames} />
            {byWatchWord.length > 0 && <TotalsCard id={id} read={read} facet="word" totals={byWatchWord} />}
          </div>
        </>
      )}
      {task.samples.length > 0 && <Samples task={task} />}
    </div>
  );
}

const TITLES = { category: "byCategory", risk: "byRisk", industry: "byIndustry", word: "byWatchWord" } as const;

type CardProps = {
  id: string;
  /** How many documents a full bar stands for. */
  read: number;
  facet: keyof typeof TITLES;
  totals: readonly Total[];
  names?: Catalogue;
};

function TotalsCard({ id, read, facet, totals, names }: CardProps): ReactElement {
  const t = useT();
  const title = t(messages[TITLES[facet]]);
  const rows = totals.map((total) => {
    const wording = names?.[total.key];
    return { ...total, id: total.key, name: wording ? t(wording) : total.key };
  });
  type Row = (typeof rows)[number];

  function column(heading: string, countOf: (row: Row) => number, decision?: Decision): Column<Row> {
    function cell(row: Row): ReactElement {
      const count = countOf(row);
      if (count === 0) return <span className="px-2 text-slate-600">0</span>;
      return (
        <Link
          to={documentsLink(id, { [facet]: row.key, decision })}
          aria-label={t(messages.totalLink, { row: row.name, column: heading, count })}
          className="link -my-1 inline-block px-2 py-1 font-medium"
        >
          {count}
        </Link>
      );
    }
    return { heading, cell };
  }

  return (
    <div className="card min-w-0 p-5">
      <h2 className="text-lg font-bold">{title}</h2>
      <p className="mb-3 text-sm text-slate-600">{t(messages[`${TITLES[facet]}Note`])}</p>
      <Table
        caption={title}
        rows={rows}
        columns={[
          {
            heading: t(messages[facet]),
            className: "w-1/2 min-w-24",
            cell: ({ name, documents }) => (
              <>
                {name}
                <Bar value={documents} max={read} />
              </>
            ),
          },
          column(t(messages.documents), (row) => row.documents),
          column(t(messages.withConfirmed), (row) => row.confirmedDocuments, "confirmed"),
          column(t(messages.withSuspected), (row) => row.suspectedDocuments, "suspected"),
        ]}
      />
    </div>
  );
}
