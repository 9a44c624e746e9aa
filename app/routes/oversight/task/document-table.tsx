import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { FindingCounts } from "#app/components/finding-counts.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { useField } from "#app/forms/form-state.ts";
import { industryNames } from "#contract/common/industries.ts";
import { type ItemState, itemStateNames } from "#contract/oversight/tasks/values.ts";
import { useDocumentLink } from "./links.ts";
import { messages } from "./messages.ts";
import { TaskRiskBadge } from "./task-risk.tsx";
import { canChange, type DocumentsView, type Row, type View } from "./view.ts";

type Props = Pick<View, "task"> & Pick<DocumentsView, "rows" | "mayIssueOrders">;

const TONES: Record<ItemState, "plain" | "brand" | "fault"> = {
  reviewed: "plain",
  partial: "fault",
  failed: "fault",
  duplicate: "plain",
  waiting: "brand",
};

export function DocumentTable({ task, rows, mayIssueOrders }: Props): ReactElement {
  const t = useT();
  const open = useDocumentLink();
  return (
    <Table
      caption={t(messages.documentTable)}
      rows={rows}
      columns={[
        {
          heading: t(messages.document),
          className: "w-2/5 min-w-44 sm:min-w-64",
          cell: (row) => (
            <div className="flex">
              {canChange(task) && <Tick row={row} />}
              <Name row={row} />
            </div>
          ),
        },
        {
          heading: t(messages.result),
          className: "wraps-on-phone",
          cell: ({ state, risk }) => (
            <div className="flex flex-col items-start space-y-1">
              {state !== "reviewed" && <Badge tone={TONES[state]}>{t(itemStateNames[state])}</Badge>}
              {risk && <TaskRiskBadge risk={risk} />}
            </div>
          ),
        },
        {
          heading: t(messages.findings),
          className: "whitespace-nowrap",
          cell: ({ documentId, findings }) =>
            documentId ? (
              <FindingCounts id={documentId} counts={findings} linkTo={(show) => `${open(documentId)}&show=${show}`} />
            ) : (
              "—"
            ),
        },
        {
          heading: t(messages.industry),
          className: "min-w-28",
          cell: ({ risk, industry, industrySource }) => (
            <>
              {risk || industrySource !== "keywords" ? t(industryNames[industry]) : "—"}
              {industrySource === "keywords" && industry !== "unclassified" && (
                <p className="text-xs text-slate-600">{t(messages.guessed)}</p>
              )}
            </>
          ),
        },
        { heading: t(messages.assignee), cell: ({ assignee }) => assignee?.name ?? "—", className: "min-w-24" },
        { heading: t(common.actions), cell: (row) => <Actions {...{ task, row, mayIssueOrders }} /> },
      ]}
    />
  );
}

function Tick({ row }: { row: Row }): ReactElement {
  const t = useT();
  const { sent } = useField("itemIds");
  return (
    <input
      type="checkbox"
      name="itemIds[]"
      value={row.id}
      defaultChecked={sent?.includes(row.id)}
      disabled={!row.documentId && row.state !== "waiting"}
      aria-label={t(messages.choose, { name: row.title ?? row.path })}
      className="tick mr-3 print:hidden"
    />
  );
}

function Name({ row }: { row: Row }): ReactElement {
  const t = useT();
  const open = useDocumentLink();
  const { id, documentId, title, path } = row;
  const about = [row.unit?.name ?? row.issuer, row.issuedOn, title && !row.isSpotCheck && path].filter(Boolean);
  return (
    <div className="min-w-0">
      <span id={`title-${id}`} className="mr-1 font-medium">
        {documentId ? (
          <Link to={open(documentId)} className="text-brand hover:underline">
            {title}
          </Link>
        ) : (
          <span className="break-all">{path}</span>
        )}
      </span>
      {row.isSpotCheck && <Badge>{t(messages.spotCheck)}</Badge>}{" "}
      {row.isOutOfScope && <Badge>{t(messages.outOfScope)}</Badge>}
      <p className="break-all text-slate-600">{about.join(" · ")}</p>
      {row.duplicateOf && <p className="text-slate-600">{t(messages.duplicateOf, { path: row.duplicateOf })}</p>}
      {row.problems.map((problem) => (
        <p key={problem} className="mt-1 text-fault">
          {problem}
        </p>
      ))}
      {row.watchHits.map(({ word, count, excerpt }) => (
        <p key={word} className="mt-1 text-xs text-slate-600">
          <Badge tone="brand">
            {word} × {count}
          </Badge>{" "}
          <span lang="zh">…{excerpt}…</span>
        </p>
      ))}
    </div>
  );
}

function Actions({ task, row, mayIssueOrders }: Omit<Props, "rows"> & { row: Row }): ReactElement {
  const t = useT();
  const address = useAddress();
  const action = { className: "link block whitespace-nowrap py-0.5", "aria-describedby": `title-${row.id}` };
  return (
    <>
      {mayIssueOrders && row.findings.confirmed > 0 && (
        <Link to={`/workOrder?new=findings&document=${row.documentId}`} {...action}>
          {t(messages.issueOrder)}
        </Link>
      )}
      {task.status !== "finished" && row.risk && (
        <Link to={address({ correct: row.id })} preventScrollReset {...action}>
          {t(messages.correct)}
        </Link>
      )}
      {canChange(task) && (
        <Link to={address({ remove: row.id })} preventScrollReset {...action}>
          {t(messages.removeItem)}
        </Link>
      )}
    </>
  );
}
