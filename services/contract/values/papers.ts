export const PAPER_FORMATS = ["docx", "pdf"] as const;
export type PaperFormat = (typeof PAPER_FORMATS)[number];

/** Why the review form leaves items open that it would otherwise answer with "no". */
export const RESERVATIONS = ["unread", "undecided", "unchecked", "otherLaw"] as const;
export type Reservation = (typeof RESERVATIONS)[number];

export function papersLink(documentId: string): string {
  return `/papers?id=${documentId}`;
}
