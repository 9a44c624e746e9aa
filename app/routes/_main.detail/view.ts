import type { CitedStandard, DocumentRecord, Finding } from "#contract/endpoints/documents.ts";

/** What the loader gives the screen. The text comes from the child route, so that a decision does not fetch it again. */
export type View = {
  record: Omit<DocumentRecord, "problems"> & { problems: string[] };
  part: number;
  /** Those in this part. */
  findings: Finding[];
  /** Loaded only while the dialog for adding a finding is open. */
  standards: CitedStandard[];
  mayIssueOrders: boolean;
};

export const findingAnchor = (id: string): string => `finding-${id}`;
export const clauseAnchor = (id: string): string => `clause-${id}`;
