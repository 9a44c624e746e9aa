/** A finding is adopted once its clause has been reworded or deleted for it. */
export const ANSWERS = ["open", "adopted", "kept"] as const;
export type Answer = (typeof ANSWERS)[number];

/** What the next version is made from: the drafter's own .docx, or the text that was read. `none` is a text with gaps. */
export const DRAFT_SOURCES = ["word", "text", "none"] as const;
export type DraftSource = (typeof DRAFT_SOURCES)[number];

export const LONGEST_WORDING = 3000;

export function mendingLink(documentId: string): string {
  return `/mend?id=${documentId}`;
}
