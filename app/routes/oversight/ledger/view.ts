import type { ListData } from "#app/components/list-section.tsx";
import type { LedgerMeasure, LedgerRecord, LedgerSummary, LedgerUnit } from "#contract/oversight/ledgers/endpoints.ts";

export const TABS = ["measures", "units", "sample", "terms"] as const;

/** `form` is what the ticks are for. A supervisor whose own office has measures can ask for the other one. */
export type MeasuresPane = ListData<LedgerMeasure> & {
  form: "answer" | "check" | null;
  today: string;
};

export type Pane =
  | ({ tab: "measures" } & MeasuresPane)
  | ({ tab: "units" } & ListData<LedgerUnit>)
  | { tab: "sample" }
  | { tab: "terms"; usualDueOn: string };

export type View = { ledger: LedgerRecord; pane: Pane } | { ledger: null; list: ListData<LedgerSummary> };
