import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Link } from "#app/components/link.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { ReturnSummary } from "#contract/endpoints/returns.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { governmentLevelNames } from "#contract/values/people.ts";
import { isOwed, ledgerNames, returnWords, unitReturnLink } from "#contract/values/returns.ts";
import { Standing } from "../_main.dataReport/standing.tsx";
import { words } from "../_main.dataReport/words.ts";
import { messages } from "./messages.ts";

export function UnitTable({ rows }: { rows: readonly ReturnSummary[] }): ReactElement {
  const say = useSay();
  return (
    <Table
      caption={say(returnWords.byUnit)}
      rows={rows}
      columns={[
        {
          heading: say(returnWords.unit),
          className: "min-w-48",
          cell: ({ id, unitName, isStaffed, state }) => (
            <>
              <Link id={`unit-${id}`} to={unitReturnLink(id)} className="font-medium text-brand hover:underline">
                {unitName}
              </Link>
              {!isStaffed && isOwed(state) && <p className="text-fault">{say(messages.unstaffed)}</p>}
            </>
          ),
        },
        {
          heading: say(returnWords.state),
          cell: (row) => (
            <>
              <Standing {...row} />
              {row.chasedOn && isOwed(row.state) && (
                <p className="text-slate-600">{say(messages.remindedOn, { day: row.chasedOn })}</p>
              )}
            </>
          ),
        },
        { heading: say(ledgerNames.governmentLevel), cell: ({ level }) => say(governmentLevelNames[level]) },
        { heading: say(words.dueOn), cell: ({ dueOn }) => dueOn, className: "whitespace-nowrap" },
        {
          heading: say(words.submittedAt),
          className: "whitespace-nowrap",
          cell: ({ submittedAt }) => (submittedAt ? minuteOf(submittedAt) : "—"),
        },
        { heading: say(common.actions), cell: (row) => <Actions {...row} /> },
      ]}
    />
  );
}

function Actions({ id, state, isStaffed, task }: ReturnSummary): ReactElement {
  const say = useSay();
  const address = useAddress();
  const action = { className: "row-action", "aria-describedby": `unit-${id}` };
  return (
    <div className="cluster">
      {state === "submitted" && (
        <Link to={unitReturnLink(id)} {...action}>
          {say(messages.check)}
        </Link>
      )}
      {isOwed(state) && isStaffed && (
        <PostForm intent="remind" id={`remind-${id}`} hidden={{ id: task.id, returnId: id }}>
          <button type="submit" {...action}>
            {say(messages.remind)}
          </button>
        </PostForm>
      )}
      {state === "open" && (
        <Link to={address({ excuse: id })} preventScrollReset {...action}>
          {say(messages.excuse)}
        </Link>
      )}
    </div>
  );
}
