import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Link } from "#app/components/link.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import type { api } from "#contract/index.ts";
import { words } from "../_main.userManage/words.ts";
import { messages } from "./messages.ts";

export type Department = OutputOf<typeof api.institutions.listDepartments>[number];

export function DepartmentTable({
  rows,
  institutionId,
}: {
  rows: readonly Department[];
  institutionId: string;
}): ReactElement {
  const say = useSay();
  const address = useAddress();
  const about = (id: string): Record<string, string> => ({
    className: "link min-w-6 whitespace-nowrap",
    "aria-describedby": `name-${id}`,
  });
  return (
    <Table
      caption={say(messages.table)}
      rows={rows}
      columns={[
        {
          heading: say(words.department),
          className: "w-1/2",
          cell: ({ id, name }) => (
            <span id={`name-${id}`} className="font-medium">
              {name}
            </span>
          ),
        },
        {
          heading: say(words.users),
          cell: ({ id, users }) => (
            <Link to={`/userManage?institutionId=${institutionId}&departmentId=${id}`} {...about(id)}>
              {users}
            </Link>
          ),
        },
        {
          heading: say(common.actions),
          cell: ({ id }) => (
            <div className="cluster">
              <Link to={address({ rename: id })} preventScrollReset {...about(id)}>
                {say(messages.rename)}
              </Link>
              <Link to={address({ remove: id })} preventScrollReset {...about(id)}>
                {say(words.remove)}
              </Link>
            </div>
          ),
        },
      ]}
    />
  );
}
