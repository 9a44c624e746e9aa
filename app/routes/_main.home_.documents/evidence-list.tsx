import type { ReactElement } from "react";
import { CountedList } from "#app/components/counted-list.tsx";
import { useSay } from "#app/components/words.ts";
import type { CountedClauses, CountedMeasures } from "#contract/endpoints/monitoring.ts";
import type { Wording } from "#contract/values/wording.ts";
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
  const say = useSay();
  return (
    <CountedList
      id={list.of}
      title={list.of === "clauses" ? messages.countedClauses : messages.counted}
      list={list}
      pageNum={pageNum}
      whyHidden={say(messages.orRemoved, { why: say(whyHidden) })}
    >
      {list.of === "clauses" ? <ClauseTable rows={list.records} /> : <MeasureTable rows={list.records} />}
    </CountedList>
  );
}
