import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { words } from "#app/components/administration/words.ts";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import type { api } from "#contract/index.ts";
import { messages } from "./messages.ts";

export type Department = OutputOf<typeof api.institutions.listDepartments>[number];

export function DepartmentTable({
  rows,
  institutionId,
}: {
  rows: readonly Department[];
  institutionId: string;
}): ReactElement {
  const t = useT();
  const address = useAddress();
  const about = (id: string): Record<string, string> => ({
    className: "link min-w-6 whitespace-nowrap",
    "aria-describedby": `name-${id}`,
  });
  return (
    <Table
      caption={t(messages.table)}
      rows={rows}
      columns={[
        {
          heading: t(words.department),
          className: "w-1/2",
          cell: ({ id, name }) => (
            <span id={`name-${id}`} className="font-medium">
              {name}
            </span>
          ),
        },
        {
          heading: t(words.users),
          cell: ({ id, users }) => (
            <Link to={`/userManage?institutionId=${institutionId}&departmentId=${id}`} {...about(id)}>
              {users}
            </Link>
          ),
        },
        {
          heading: t(common.actions),
          cell: ({ id }) => (
            <div className="cluster">
              <Link to={address({ rename: id })} preventScrollReset {...about(id)}>
                {t(messages.rename)}
              </Link>
              <Link to={address({ remove: id })} preventScrollReset {...about(id)}>
                {t(words.remove)}
              </Link>
            </div>
          ),
        },
      ]}
    />
  );
}
