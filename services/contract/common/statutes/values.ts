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

type Numbered = { number: number; insertion: number };

/** "9" for 第九条, and "9-1" for 第九条之一. */
export function articleKey({ number, insertion }: Numbered): string {
  return insertion > 0 ? `${number}-${insertion}` : String(number);
}

export function statuteLink(id: string, article?: Numbered): string {
  return `/search/statute?id=${id}${article ? `#article-${articleKey(article)}` : ""}`;
}
