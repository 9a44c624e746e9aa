import type { ReactElement } from "react";
import { CountedList } from "#app/components/counted-list.tsx";
import { useT } from "#app/components/words.ts";
import type { Wording } from "#contract/common/wording.ts";
import type { CountedClauses, CountedMeasures } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import { ClauseTable } from "./clause-table.tsx";
import { MeasureTable } from "./measure-table.tsx";
import { messages } from "./messages.ts";

/** A count of measures lists measures. A count of clauses, or one measure that is opened, lists clauses. */
export type Evidence<Heading> = Heading &
  (({ of: "measures" } & CountedMeasures) | ({ of: "clauses" } & CountedClauses));

type Props = {
  list: Evidence<object>;
  pageNum: number;
  /** Why a measure that was counted may not be listed. */
  whyHidden: Wording;
};

export function EvidenceList({ list, pageNum, whyHidden }: Props): ReactElement {
  const t = useT();
  return (
    <CountedList
      id={list.of}
      title={list.of === "clauses" ? messages.countedClauses : messages.counted}
      list={list}
      pageNum={pageNum}
      whyHidden={t(messages.orRemoved, { why: t(whyHidden) })}
    >
      {list.of === "clauses" ? <ClauseTable rows={list.records} /> : <MeasureTable rows={list.records} />}
    </CountedList>
  );
}
