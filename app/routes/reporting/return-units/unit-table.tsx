import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import { governmentLevelNames } from "#contract/common/people.ts";
import type { ReturnSummary } from "#contract/reporting/returns/endpoints.ts";
import { isOwed, ledgerNames, returnWords, unitReturnLink } from "#contract/reporting/returns/values.ts";
import { ReturnStatus } from "../return-list/status.tsx";
import { words } from "../return-list/words.ts";
import { messages } from "./messages.ts";

export function UnitTable({ rows }: { rows: readonly ReturnSummary[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(returnWords.byUnit)}
      rows={rows}
      columns={[
        {
          heading: t(returnWords.unit),
          className: "min-w-48",
          cell: ({ id, unitName, isStaffed, state }) => (
            <>
              <Link id={`unit-${id}`} to={unitReturnLink(id)} className="font-medium text-brand hover:underline">
                {unitName}
              </Link>
              {!isStaffed && isOwed(state) && <p className="text-fault">{t(messages.unstaffed)}</p>}
            </>
          ),
        },
        {
          heading: t(returnWords.state),
          cell: (row) => (
            <>
              <ReturnStatus {...row} />
              {row.chasedOn && isOwed(row.state) && (
                <p className="text-slate-600">{t(messages.remindedOn, { day: row.chasedOn })}</p>
              )}
            </>
          ),
        },
        { heading: t(ledgerNames.governmentLevel), cell: ({ level }) => t(governmentLevelNames[level]) },
        { heading: t(words.dueOn), cell: ({ dueOn }) => dueOn, className: "whitespace-nowrap" },
        {
          heading: t(words.submittedAt),
          className: "whitespace-nowrap",
          cell: ({ submittedAt }) => (submittedAt ? minuteOf(submittedAt) : "—"),
        },
        { heading: t(common.actions), cell: (row) => <Actions {...row} /> },
      ]}
    />
  );
}

function Actions({ id, state, isStaffed, task }: ReturnSummary): ReactElement {
  const t = useT();
  const address = useAddress();
  const action = { className: "row-action", "aria-describedby": `unit-${id}` };
  return (
    <div className="cluster">
      {state === "submitted" && (
        <Link to={unitReturnLink(id)} {...action}>
          {t(messages.check)}
        </Link>
      )}
      {isOwed(state) && isStaffed && (
        <PostForm intent="remind" id={`remind-${id}`} hidden={{ id: task.id, returnId: id }}>
          <button type="submit" {...action}>
            {t(messages.remind)}
          </button>
        </PostForm>
      )}
      {state === "open" && (
        <Link to={address({ excuse: id })} preventScrollReset {...action}>
          {t(messages.excuse)}
        </Link>
      )}
    </div>
  );
}
