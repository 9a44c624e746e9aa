import type { Option } from "#app/forms/field.tsx";
import type { InstitutionChoices } from "#app/forms/institution-field.tsx";
import type { SharedClause, TaskItem, TaskRecord, TaskSum, Total } from "#contract/oversight/tasks/endpoints.ts";

export const TABS = ["totals", "documents", "clauses", "add"] as const;

export type Named = { id: string; name: string };

/** `problems` are already worded, so that the catalogue of notices need not be sent to the browser. */
export type Row = Omit<TaskItem, "problems"> & { problems: string[] };

export type TotalsView = {
  tab: "totals";
  sum: TaskSum;
  byCategory: Total[];
  byRisk: Total[];
  byIndustry: Total[];
  byWatchWord: Total[];
};

export type DocumentsView = {
  tab: "documents";
  rows: Row[];
  total: number;
  pageNum: number;
  errors: Record<string, string>;
  isFiltered: boolean;
  colleagues: Named[];
  /** Only while a document is being corrected. */
  units: InstitutionChoices;
  mayIssueOrders: boolean;
};

export type ClausesView = { tab: "clauses"; clauses: SharedClause[]; total: number; pageNum: number };

export type AddView = { tab: "add"; population: number; collected: number };

/** The task, and what its open tab shows. */
export type View = { task: TaskRecord; mayReport: boolean; pane: TotalsView | DocumentsView | ClausesView | AddView };

export function canChange({ canManage, status }: TaskRecord): boolean {
  return canManage && status !== "finished";
}

export function optionOf({ id, name }: Named): Option {
  return { value: id, label: name };
}
