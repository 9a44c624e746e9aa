import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { RevisionBadge, RiskBadge } from "#app/components/badge.tsx";
import { StatusBadge } from "#app/components/status-badge.tsx";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { siteNoticeLink } from "#contract/oversight/collecting/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { messages } from "../collecting/messages.ts";
import { noticeWords } from "./messages.ts";
import { type NoticeRow, NoticeState, TakeBack } from "./notice-parts.tsx";

export function NoticeTable({ rows }: { rows: readonly NoticeRow[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(messages.documentTitle)}
      rows={rows}
      columns={[
        {
          heading: t(messages.documentTitle),
          className: "w-3/5 min-w-56",
          cell: ({ id, title, unitName, number, issuedOn, excerpt }) => (
            <>
              <Link to={siteNoticeLink(id)} className="font-medium text-brand hover:underline">
                {title}
              </Link>
              <p className="text-slate-600">{[unitName, number, issuedOn].filter(Boolean).join(" · ")}</p>
              {excerpt && <p>{excerpt}</p>}
            </>
          ),
        },
        { heading: t(noticeWords.state), cell: (row) => <NoticeState row={row} /> },
        { heading: t(noticeWords.review), cell: (row) => <Review row={row} /> },
      ]}
    />
  );
}

function Review({ row }: { row: NoticeRow }): ReactElement | null {
  const t = useT();
  if (row.state === "set-aside") return <TakeBack row={row} />;
  if (!row.document) return null;
  const { id, risk, status, revision } = row.document;
  return (
    <div className="cluster">
      {risk && <RiskBadge risk={risk} />}
      {status !== "reviewed" && <StatusBadge status={status} />}
      <RevisionBadge revision={revision} />
      <Link to={documentLink(id)} className="link">
        {t(noticeWords.review)}
        <span className="sr-only"> {row.title}</span>
      </Link>
    </div>
  );
}
