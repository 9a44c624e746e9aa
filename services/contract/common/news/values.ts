/** What the public portal shows. */
export const NEWS_STATES = ["draft", "published", "withdrawn"] as const;

export const LONGEST_NEWS_TITLE = 100;
export const LONGEST_NEWS = 10_000;

export function newsLink(id: string): string {
  return `/portal/news?id=${id}`;
}

/** A draft or a measure in force was reviewed, a submission concluded, or a work order closed. */
export const ACTIVITY_KINDS = ["draft", "in-force", "concluded", "closed"] as const;
export type ActivityKind = (typeof ACTIVITY_KINDS)[number];
