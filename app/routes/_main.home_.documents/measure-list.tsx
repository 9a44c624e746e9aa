import type { ReactElement } from "react";
import { CountedList } from "#app/components/counted-list.tsx";
import { useSay } from "#app/components/words.ts";
import type { CountedMeasures } from "#contract/endpoints/monitoring.ts";
import type { Wording } from "#contract/values/wording.ts";
import { MeasureTable } from "./measure-table.tsx";
import { messages } from "./messages.ts";

type Props = CountedMeasures & {
  pageNum: number;
  /** Why a measure that was counted may not be listed. */
  whyHidden: Wording;
};

export function MeasureList({ pageNum, whyHidden, ...list }: Props): ReactElement {
  const say = useSay();
  return (
    <CountedList
      id="measures"
      title={messages.counted}
      list={list}
      pageNum={pageNum}
      whyHidden={say(messages.orRemoved, { why: say(whyHidden) })}
      note={list.records.some(({ faults }) => faults > 0) && say(messages.faultsNote)}
    >
      <MeasureTable rows={list.records} />
    </CountedList>
  );
}
