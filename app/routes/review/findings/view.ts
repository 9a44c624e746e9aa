import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import type { DeepAnalysis } from "#contract/review/deep-analysis/endpoints.ts";
import type { DocumentRecord, FindingWithHistory } from "#contract/review/documents/endpoints.ts";

export type Reading = Omit<DeepAnalysis, "cause"> & { cause: string | null };

/** What the user is told before asking for deep analysis. With `advice`, they have no analyses left. */
export type Offer = { model: { name: string; host: string }; remainNumber: number; advice: string | null };

/** What the loader gives the screen. The text comes from the child route, so that a decision does not fetch it again. */
export type View = {
  record: Omit<DocumentRecord, "problems" | "frozen"> & { problems: string[]; frozen: string | null };
  part: number;
  /** Those in this part. */
  findings: FindingWithHistory[];
  /** Loaded only while the dialog for adding a finding is open. */
  standards: CitedStandard[];
  mayIssueOrders: boolean;
  hasModel: boolean;
  reading: Reading | null;
  /** Loaded only while the dialog for deep analysis is open. */
  offer: Offer | null;
};

export const findingAnchor = (id: string): string => `finding-${id}`;
export const clauseAnchor = (id: string): string => `clause-${id}`;

export const PLACE_ANCHOR = "place";

/** The address of any place in a document's text. The paragraph there gets the anchor. */
export function placeLink(id: string, { part, start }: { part: number; start: number }): string {
  return `/detail?id=${id}${part > 1 ? `&part=${part}` : ""}&at=${start}#${PLACE_ANCHOR}`;
}
