import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { dayOf, minuteOf } from "#contract/common/calendar.ts";
import { NOTICE_STATES, NOTICES_LINK, noticeStateNames, scheduleNames } from "#contract/oversight/collecting/values.ts";
import { messages } from "./messages.ts";
import type { ColumnRow } from "./view.ts";

export function ColumnTable({ rows }: { rows: readonly ColumnRow[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(messages.columns)}
      rows={rows}
      columns={[
        {
          heading: t(messages.columns),
          className: "w-1/3 min-w-56",
          cell: ({ id, name, unitName, address }) => (
            <>
              <Link to={`${NOTICES_LINK}?columnId=${id}`} className="font-medium text-brand hover:underline">
                {unitName} · {name}
              </Link>
              <p className="break-all text-slate-600">{address}</p>
            </>
          ),
        },
        { heading: t(messages.notices), className: "min-w-56", cell: (column) => <Counts column={column} /> },
        {
          heading: t(messages.lastRound),
          className: "whitespace-nowrap",
          cell: ({ isBusy, finishedAt, dueAt, schedule }) => (
            <>
              {isBusy ? <Badge tone="brand">{t(messages.busy)}</Badge> : finishedAt && minuteOf(finishedAt)}
              <p className="text-slate-600">
                {t(scheduleNames[schedule])}
                {dueAt && !isBusy && ` · ${t(messages.nextRound, { day: dayOf(dueAt) })}`}
              </p>
            </>
          ),
        },
        { heading: t(common.actions), className: "whitespace-nowrap", cell: (column) => <Actions column={column} /> },
      ]}
    />
  );
}

function Counts({ column: { id, counts, problems } }: { column: ColumnRow }): ReactElement {
  const t = useT();
  return (
    <>
      {[...NOTICE_STATES, "unchecked" as const]
        .filter((state) => counts[state] > 0)
        .map((state) => (
          <Link
            key={state}
            to={`${NOTICES_LINK}?columnId=${id}&state=${state}`}
            className="link mr-3 inline-block py-1"
          >
            {t(state === "unchecked" ? messages.unchecked : noticeStateNames[state])} {counts[state]}
          </Link>
        ))}
      {problems.map((problem) => (
        <p key={problem} className="font-medium text-fault">
          {problem}
        </p>
      ))}
    </>
  );
}

function Actions({ column: { id, name, isBusy, counts } }: { column: ColumnRow }): ReactElement {
  const t = useT();
  const address = useAddress();
  const whose = <span className="sr-only"> {name}</span>;
  const hasFetched = counts.measure + counts["set-aside"] + counts.repealed + counts.vanished > 0;
  return (
    <div className="cluster">
      {!isBusy && (
        <PostForm intent="collectNow" hidden={{ id }}>
          <button type="submit" className="link">
            {t(messages.collectNow)}
            {whose}
          </button>
        </PostForm>
      )}
      <Link to={address({ edit: id })} preventScrollReset className="link">
        {t(messages.edit)}
        {whose}
      </Link>
      {!hasFetched && (
        <Link to={address({ remove: id })} preventScrollReset className="link">
          {t(messages.remove)}
          {whose}
        </Link>
      )}
    </div>
  );
}
