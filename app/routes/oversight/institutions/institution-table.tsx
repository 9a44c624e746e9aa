import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { words } from "#app/components/administration/words.ts";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { governmentLevelNames } from "#contract/common/people.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import type { ManagedInstitution } from "#contract/oversight/administration/institution-endpoints.ts";
import { messages } from "./messages.ts";

const INDENTS = ["", "pl-4", "pl-8", "pl-12"];

export function InstitutionTable({ rows }: { rows: readonly ManagedInstitution[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(messages.table)}
      rows={rows}
      columns={[
        {
          heading: t(words.institution),
          className: "min-w-56",
          cell: ({ id, name, depth }) => (
            <p className={`font-medium ${INDENTS[depth] ?? "pl-16"}`}>
              {depth > 0 && (
                <span
                  aria-hidden="true"
                  className="mb-1 mr-2 inline-block h-2 w-2 border-b border-l border-slate-400"
                />
              )}
              <span id={`name-${id}`}>{name}</span>
            </p>
          ),
        },
        {
          heading: t(messages.level),
          cell: ({ level }) => t(governmentLevelNames[level]),
          className: "whitespace-nowrap",
        },
        {
          heading: t(messages.region),
          cell: ({ region }) => (region ? regionLabel(region) : t(messages.noRegion)),
          className: "min-w-32",
        },
        { heading: t(words.users), cell: ({ id, users }) => <Count of={id} path="/userManage" count={users} /> },
        {
          heading: t(words.departments),
          cell: ({ id, departments }) => <Count of={id} path="/userManage/departments" count={departments} />,
        },
        { heading: t(common.actions), cell: (row) => <Actions {...row} />, className: "min-w-48" },
      ]}
    />
  );
}

function Count({ of, path, count }: { of: string; path: string; count: number }): ReactElement {
  return (
    <Link to={`${path}?institutionId=${of}`} aria-describedby={`name-${of}`} className="link inline-block min-w-6">
      {count}
    </Link>
  );
}

function Actions({ id, depth }: ManagedInstitution): ReactElement {
  const t = useT();
  const address = useAddress();
  const action = { className: "link whitespace-nowrap", "aria-describedby": `name-${id}`, preventScrollReset: true };
  return (
    <div className="cluster">
      <Link to={address({ edit: id })} {...action}>
        {t(messages.edit)}
      </Link>
      <Link to={address({ add: id })} {...action}>
        {t(messages.addBeneath)}
      </Link>
      <Link to={`/setSystem/letters?institutionId=${id}`} {...action} preventScrollReset={false}>
        {t(messages.letters)}
      </Link>
      {depth > 0 && (
        <Link to={address({ remove: id })} {...action}>
          {t(words.remove)}
        </Link>
      )}
    </div>
  );
}
