import { documentLink } from "./documents.ts";

/**
 * - `reading`, `failed`: the import is running, or could not be done.
 * - `unchecked`: recognised from a scan, and not used until the administrator has compared it with the original.
 * - `current`: searched, and quoted in findings and letters.
 * - `superseded`: still searched, and no longer quoted.
 */
export const STATUTE_STATES = ["reading", "failed", "unchecked", "current", "superseded"] as const;
export type StatuteState = (typeof STATUTE_STATES)[number];

/** The states in which everyone may read a statute, and which the administrator can choose between. */
export const PUBLISHED_STATES = ["current", "superseded"] as const;

/** A paragraph (款) of an article, or with `item` one of its numbered items (项). */
export type Provision = { text: string; item?: number };

export const CASE_SOURCES = ["saved", "teaching"] as const;

export const LONGEST_QUERY = 100;
export const MOST_TERMS = 8;
/** A search counts and lists no more documents than this, so that a common word is as quick as a rare one. */
export const MOST_DOCUMENT_HITS = 500;

export function caseLink(id: string): string {
  return `/search/case?id=${id}`;
}

/** A standard has no page of its own, and its citation finds it alone. */
export function standardLink(citation: string): string {
  return `/search?${new URLSearchParams({ tab: "standards", keyword: citation })}`;
}

export function statuteLink(id: string, article?: number): string {
  return `/search/statute?id=${id}${article ? `#article-${article}` : ""}`;
}

/** The page that sets a finding beside the cases like it, and where it can be saved as one. */
export function comparisonLink(findingId: string): string {
  return `/search/similar?id=${findingId}`;
}

/** A finding's card on its document's page. */
export function findingLink(finding: { documentId: string; part: number }, findingId: string): string {
  return `${documentLink(finding.documentId)}${finding.part > 1 ? `&part=${finding.part}` : ""}#finding-${findingId}`;
}
