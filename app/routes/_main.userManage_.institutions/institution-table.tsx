import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Link } from "#app/components/link.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import type { ManagedInstitution } from "#contract/endpoints/institutions.ts";
import { governmentLevelNames } from "#contract/values/people.ts";
import { regionLabel } from "#contract/values/regions.ts";
import { words } from "../_main.userManage/words.ts";
import { messages } from "./messages.ts";

const INDENTS = ["", "pl-4", "pl-8", "pl-12"];

export function InstitutionTable({ rows }: { rows: readonly ManagedInstitution[] }): ReactElement {
  const say = useSay();
  return (
    <Table
      caption={say(messages.table)}
      rows={rows}
      columns={[
        {
          heading: say(words.institution),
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
          heading: say(messages.level),
          cell: ({ level }) => say(governmentLevelNames[level]),
          className: "whitespace-nowrap",
        },
        {
          heading: say(messages.region),
          cell: ({ region }) => (region ? regionLabel(region) : say(messages.noRegion)),
          className: "min-w-32",
        },
        { heading: say(words.users), cell: ({ id, users }) => <Count of={id} path="/userManage" count={users} /> },
        {
          heading: say(words.departments),
          cell: ({ id, departments }) => <Count of={id} path="/userManage/departments" count={departments} />,
        },
        { heading: say(common.actions), cell: (row) => <Actions {...row} />, className: "min-w-48" },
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
  const say = useSay();
  const address = useAddress();
  const action = { className: "link whitespace-nowrap", "aria-describedby": `name-${id}`, preventScrollReset: true };
  return (
    <div className="cluster">
      <Link to={address({ edit: id })} {...action}>
        {say(messages.edit)}
      </Link>
      <Link to={address({ add: id })} {...action}>
        {say(messages.addBeneath)}
      </Link>
      {depth > 0 && (
        <Link to={address({ remove: id })} {...action}>
          {say(words.remove)}
        </Link>
      )}
    </div>
  );
}
