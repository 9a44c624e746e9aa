export const CASE_SOURCES = ["saved", "teaching"] as const;

/** A search counts and lists no more documents than this, so that a common word is as quick as a rare one. */
export const MOST_DOCUMENT_HITS = 500;

export function caseLink(id: string): string {
  return `/search/case?id=${id}`;
}

/** A standard has no page of its own, and its citation finds it alone. */
export function standardLink(citation: string): string {
  return `/search?${new URLSearchParams({ tab: "standards", keyword: citation })}`;
}

/** The page that sets a finding beside the cases like it, and where it can be saved as one. */
export function comparisonLink(findingId: string): string {
  return `/search/similar?id=${findingId}`;
}
