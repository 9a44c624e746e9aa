import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { formatNumber } from "#app/components/chart/numbers.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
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

export function MeasureList({ records, total, counted, pageNum, whyHidden }: Props): ReactElement {
  const say = useSay();
  return (
    <ListSection id="measures" title={say(messages.counted, { counted: formatNumber(counted) })}>
      {counted > total && (
        <Callout tone="note" className="mb-3 text-sm">
          {say(messages.hidden, { hidden: formatNumber(counted - total), why: say(whyHidden) })}
        </Callout>
      )}
      {records.length > 0 ? (
        <MeasureTable rows={records} />
      ) : (
        <EmptyState title={say(messages.none)}>{say(messages.noneAdvice)}</EmptyState>
      )}
      <Paging list="measures" total={total} pageNum={pageNum} />
      {records.some(({ faults }) => faults > 0) && (
        <p className="mt-3 text-sm text-slate-600">{say(messages.faultsNote)}</p>
      )}
    </ListSection>
  );
}
