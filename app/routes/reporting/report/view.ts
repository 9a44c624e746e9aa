import type { Report, ReportCase } from "#contract/reporting/reports/endpoints.ts";
import { type Export, REPORT_CASE_KINDS } from "#contract/reporting/reports/values.ts";

export const TABS = ["text", "edit", ...REPORT_CASE_KINDS] as const;

export type View = {
  report: Report;
  tab: (typeof TABS)[number];
  /** Those of the open tab. */
  cases: { records: ReportCase[]; total: number; pageNum: number };
  /** Made only while the dialog that shows them is open. */
  links: Record<Export, string> | null;
};

export const caseAnchor = (id: string): string => `case-${id}`;
