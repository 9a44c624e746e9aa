import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge, RevisionBadge, RiskBadge } from "#app/components/badge.tsx";
import { FindingCounts } from "#app/components/finding-counts.tsx";
import { reviewWords, stageNameOf } from "#app/components/review-names.ts";
import { StatusBadge } from "#app/components/status-badge.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import { isPending } from "#contract/common/findings.ts";
import type { DocumentSummary } from "#contract/review/documents/endpoints.ts";
import { messages } from "./messages.ts";

/** `problems` are already worded, so that the catalogue of notices need not be sent to the browser. */
export type Row = Omit<DocumentSummary, "problems"> & { problems: string[] };

export function DocumentTable({ rows }: { rows: readonly Row[] }): ReactElement {
  const t = useT();
  return (
    <PostForm intent="analyseAgain">
      <Table
        caption={t(messages.documentTable)}
        rows={rows}
        columns={[
          { heading: t(messages.document), cell: (row) => <Name row={row} />, className: "w-2/5 min-w-44 sm:min-w-56" },
          {
            heading: t(messages.risk),
            cell: ({ risk }) => (risk ? <RiskBadge risk={risk} /> : "—"),
            className: "wraps-on-phone",
          },
          {
            heading: t(messages.status),
            cell: ({ status, progress }) => (
              <>
                <StatusBadge status={status} />
                {progress && <p className="mt-1 text-slate-600">{t(reviewWords.pageProgress, progress)}</p>}
              </>
            ),
          },
          {
            heading: t(messages.findings),
            cell: (row) => <FindingCounts {...row} />,
            className: "whitespace-nowrap",
          },
          {
            heading: t(messages.uploaded),
            className: "whitespace-nowrap",
            cell: ({ createdAt, ownerName }) => (
              <>
                {minuteOf(createdAt)}
                <p className="text-slate-600">{ownerName}</p>
              </>
            ),
          },
          { heading: t(common.actions), cell: (row) => <Actions row={row} />, className: "min-w-44" },
        ]}
      />
    </PostForm>
  );
}

function Name({ row }: { row: Row }): ReactElement {
  const t = useT();
  return (
    <>
      <Link id={`title-${row.id}`} to={`/detail?id=${row.id}`} className="font-medium text-brand hover:underline">
        {row.title}
      </Link>{" "}
      <RevisionBadge revision={row.revision} />
      {row.origin === "sample" && <Badge>{t(reviewWords.sample)}</Badge>}
      <p className="break-all text-slate-600">
        {t(stageNameOf(row))} · {row.fileName}
      </p>
      {row.problems.map((problem) => (
        <p key={problem} className="mt-1 text-fault">
          {problem}
        </p>
      ))}
    </>
  );
}

function Actions({ row: { id, canEdit, status } }: { row: Row }): ReactElement {
  const t = useT();
  const address = useAddress();
  const action = { className: "row-action", "aria-describedby": `title-${id}` };
  return (
    <div className="cluster">
      <a href={`/download/original?id=${id}`} {...action}>
        {t(reviewWords.downloadOriginal)}
      </a>
      {canEdit && !isPending(status) && (
        <button type="submit" name="id" value={id} {...action}>
          {t(reviewWords.analyseAgain)}
        </button>
      )}
      {canEdit && (
        <Link to={address({ remove: id })} preventScrollReset {...action}>
          {t(messages.remove)}
        </Link>
      )}
    </div>
  );
}
