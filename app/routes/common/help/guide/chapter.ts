/** Words in “” are labels on the screens, and a test fails when one of them is not. */
export type Chapter = {
  /** Its fragment in the page's address. */
  id: string;
  title: string;
  /** Whose work it is. Left out, it is everyone's. */
  who?: string;
  /** The URLs, as in app/routes.ts, of the screens whose link to the help leads here. Every screen has one chapter. */
  screens: string[];
  lead?: string;
  /** These are numbered, and `notes` are not. */
  steps?: string[];
  notes?: string[];
};

/** The chapters on one group's screens. */
export type Part = { title: string; chapters: Chapter[] };
