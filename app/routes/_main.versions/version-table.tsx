import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { Link } from "#app/components/link.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { StatusBadge } from "#app/components/status-badge.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import type { Version } from "#contract/endpoints/documents.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { messages } from "./messages.ts";

type Props = { versions: readonly Version[]; shown: Pick<Version, "id" | "revision">; original: Version | undefined };

export function VersionTable({ versions, shown, original }: Props): ReactElement {
  const say = useSay();
  const address = useAddress();
  const columns: Column<Version>[] = [
    {
      heading: say(messages.version),
      className: "whitespace-nowrap space-x-3",
      cell: ({ id, revision }) => (
        <>
          <Link to={`/versions?id=${id}`} className="link">
            {say(reviewWords.revision, { revision })}
          </Link>
          {id === shown.id && <Badge tone="brand">{say(messages.shown)}</Badge>}
          {revision < shown.revision && id !== original?.id && (
            <Link to={address({ with: id }, "comparison")} className="link">
              {say(messages.compareWith)}
            </Link>
          )}
        </>
      ),
    },
    { heading: say(messages.file), cell: ({ fileName }) => fileName, className: "min-w-40" },
    {
      heading: say(messages.result),
      className: "space-x-2",
      cell: ({ status, risk }) => (
        <>
          {risk && <RiskBadge risk={risk} />}
          {status !== "reviewed" && <StatusBadge status={status} />}
        </>
      ),
    },
    { heading: say(messages.uploadedBy), cell: ({ uploadedBy }) => uploadedBy, className: "whitespace-nowrap" },
    { heading: say(messages.uploaded), cell: ({ createdAt }) => minuteOf(createdAt), className: "whitespace-nowrap" },
  ];
  return <Table caption={say(messages.version)} columns={columns} rows={versions} />;
}
