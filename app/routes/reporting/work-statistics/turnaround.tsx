import type { ReactElement } from "react";
import { formatNumber } from "#app/components/chart/numbers.tsx";
import { useT } from "#app/components/words.ts";
import { messages } from "./messages.ts";

/** Null where nothing was done, which is no turnaround of zero. */
export function Turnaround({ days }: { days: number | null }): ReactElement {
  const t = useT();
  if (days === null) return <>—</>;
  return (
    <span className="whitespace-nowrap">
      {t(messages.days, { days: days < 0.05 ? "<0.1" : formatNumber(days, 1) })}
    </span>
  );
}
