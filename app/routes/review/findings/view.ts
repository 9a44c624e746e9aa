import { addressWith } from "#app/components/address.ts";
import { isPending } from "#contract/common/findings.ts";
import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import type { DeepAnalysis } from "#contract/review/deep-analysis/endpoints.ts";
import type { DocumentRecord } from "#contract/review/documents/endpoints.ts";
import type { ProblemPage } from "#contract/review/documents/finding-endpoints.ts";

export type Reading = Omit<DeepAnalysis, "cause"> & { cause: string | null };

/** What the user is told before asking for deep analysis. With `advice`, they have no analyses left. */
export type Offer = { model: { name: string; host: string }; remainNumber: number; advice: string | null };

/** What the loader gives the screen. The text comes from the child route, so that a decision does not fetch it again. */
export type View = {
  record: Omit<DocumentRecord, "problems" | "frozen" | "outline"> & { problems: string[]; frozen: string | null };
  /** What has become of a collected measure on its website, for those who may open its page. */
  source: string | null;
  part: number;
  showsText: boolean;
  page: ProblemPage;
  /** Loaded only while a dialog for adding or correcting a finding is open. */
  standards: CitedStandard[];
  mayIssueOrders: boolean;
  /** Their main action is mending the text, and not writing a letter about it. */
  isDrafter: boolean;
  hasModel: boolean;
  reading: Reading | null;
  /** Loaded only while the dialog for deep analysis is open. */
  offer: Offer | null;
};

export function canChange({ canDecide, frozen }: View["record"]): boolean {
  return canDecide && !frozen;
}

export function hasResult({ parts, status }: View["record"]): boolean {
  return parts.length > 0 && !isPending(status);
}

export const problemAnchor = (key: string): string => `problem-${key}`;
export const clauseAnchor = (id: string): string => `clause-${id}`;

export const PLACE_ANCHOR = "place";

/** The address of any place in a document's text. The paragraph there gets the anchor. */
export function placeLink(id: string, { part, start }: { part: number; start: number }, task?: string): string {
  const query = { id, part: part > 1 ? part : undefined, at: start, task };
  return addressWith({ pathname: "/detail", search: "" }, query, PLACE_ANCHOR);
}

/** Keeps the clause in sight while the user works on its finding, by scrolling the text's own pane and nothing else. */
export function revealClause(): void {
  const pane = document.getElementById("text");
  const clause = document.getElementById(
    clauseAnchor(document.activeElement?.closest("[data-finding]")?.getAttribute("data-finding") ?? ""),
  );
  if (!pane || !clause) return;
  const offset = clause.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  if (offset < 0 || offset > pane.clientHeight * 0.75) pane.scrollTop += offset - pane.clientHeight / 4;
}
