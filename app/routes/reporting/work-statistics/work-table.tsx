import { Link } from "@remix-run/react";
import { Fragment, type ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { FigureScroller } from "#app/components/chart/figure-scroller.tsx";
import { Amount } from "#app/components/chart/numbers.tsx";
import { useT } from "#app/components/words.ts";
import type { StatisticsFilters, Work, WorkRow } from "#contract/reporting/work-statistics/endpoints.ts";
import {
  type Grouping,
  groupingNames,
  hasTurnaround,
  statisticsWords,
  turnaroundNames,
  WORK_KINDS,
  workNames,
} from "#contract/reporting/work-statistics/values.ts";
import { useRecordsLink } from "./links.ts";
import { viewNames } from "./messages.ts";
import { Turnaround } from "./turnaround.tsx";

type Props = { by: Grouping; rows: readonly WorkRow[]; all: Work; filters: StatisticsFilters };

export function WorkTable({ by, rows, all, filters }: Props): ReactElement {
  const t = useT();
  const address = useAddress();
  const total = t(statisticsWords.total);
  return (
    <FigureScroller caption={t(viewNames[by])}>
      <thead>
        <tr className="align-bottom text-xs">
          <th scope="col" className="w-1/5">
            {t(groupingNames[by])}
          </th>
          {WORK_KINDS.flatMap((kind) => [
            workNames[kind],
            ...(kind === "decisions" ? [statisticsWords.ofThoseRejected] : []),
            ...(hasTurnaround(kind) ? [turnaroundNames[kind]] : []),
          ]).map((heading) => (
            <th key={heading.en} scope="col" className="min-w-16">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr className="bg-brand-tint">
          <th scope="row">
            <b>{total}</b>
          </th>
          <Cells name={total} work={all} scope={filters} />
        </tr>
        {rows.map(({ id, name, institutionName, hasBeneath, share, work }) => (
          <tr key={id} className="hover:bg-slate-50">
            <th scope="row">
              {hasBeneath ? (
                <Link to={address({ institutionId: id, pageNum: undefined })} className="link">
                  {name}
                </Link>
              ) : (
                name
              )}
              {institutionName && <p className="text-xs text-slate-600">{institutionName}</p>}
            </th>
            <Cells name={name} work={work} scope={{ ...filters, ...share }} />
          </tr>
        ))}
      </tbody>
    </FigureScroller>
  );
}

function Cells({ name, work, scope }: { name: string; work: Work; scope: StatisticsFilters }): ReactElement {
  const t = useT();
  const recordsLink = useRecordsLink();
  return (
    <>
      {WORK_KINDS.map((kind) => {
        const { count = 0, rejected = 0, days = null } = work[kind] ?? {};
        return (
          <Fragment key={kind}>
            <td>
              <Amount value={count} to={recordsLink({ ...scope, kind })} about={`${name}, ${t(workNames[kind])}`} />
            </td>
            {kind === "decisions" && (
              <td>
                <Amount
                  value={rejected}
                  to={recordsLink({ ...scope, kind, decision: "rejected" })}
                  about={`${name}, ${t(statisticsWords.rejected)}`}
                />
              </td>
            )}
            {hasTurnaround(kind) && (
              <td className="text-slate-600">
                <Turnaround days={days} />
              </td>
            )}
          </Fragment>
        );
      })}
    </>
  );
}
