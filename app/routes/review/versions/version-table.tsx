import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { StatusBadge } from "#app/components/status-badge.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import type { Version } from "#contract/review/documents/endpoints.ts";
import { messages } from "./messages.ts";

type Props = { versions: readonly Version[]; shown: Pick<Version, "id" | "revision">; original: Version | undefined };

export function VersionTable({ versions, shown, original }: Props): ReactElement {
  const t = useT();
  const address = useAddress();
  const columns: Column<Version>[] = [
    {
      heading: t(messages.version),
      className: "whitespace-nowrap space-x-3",
      cell: ({ id, revision }) => (
        <>
          <Link to={`/versions?id=${id}`} className="link">
            {t(reviewWords.revision, { revision })}
          </Link>
          {id === shown.id && <Badge tone="brand">{t(messages.shown)}</Badge>}
          {revision < shown.revision && id !== original?.id && (
            <Link to={address({ with: id }, "comparison")} className="link">
              {t(messages.compareWith)}
            </Link>
          )}
        </>
      ),
    },
    { heading: t(messages.file), cell: ({ fileName }) => fileName, className: "min-w-40" },
    {
      heading: t(messages.result),
      className: "space-x-2",
      cell: ({ status, risk }) => (
        <>
          {risk && <RiskBadge risk={risk} />}
          {status !== "reviewed" && <StatusBadge status={status} />}
        </>
      ),
    },
    { heading: t(messages.uploadedBy), cell: ({ uploadedBy }) => uploadedBy, className: "whitespace-nowrap" },
    { heading: t(messages.uploaded), cell: ({ createdAt }) => minuteOf(createdAt), className: "whitespace-nowrap" },
  ];
  return <Table caption={t(messages.version)} columns={columns} rows={versions} />;
}
