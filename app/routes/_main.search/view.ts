import type { CaseHit } from "#contract/endpoints/cases.ts";
import type { DocumentHit, FilterChoices, StandardHit } from "#contract/endpoints/search.ts";
import type { ArticleHit, StatuteSummary } from "#contract/endpoints/statutes.ts";

export const TABS = ["documents", "cases", "standards", "statutes"] as const;
export type Tab = (typeof TABS)[number];

/** The statutes' tab lists whole statutes, and their articles once there are words to look for. */
export type Results = { total: number; hasMore?: boolean } & (
  | { of: "documents"; records: DocumentHit[] }
  | { of: "cases"; records: CaseHit[] }
  | { of: "standards"; records: StandardHit[] }
  | { of: "statutes"; records: StatuteSummary[] }
  | { of: "articles"; records: ArticleHit[] }
);

export type View = {
  tab: Tab;
  /** Null if the words cannot be searched for; `errors` says why. */
  results: Results | null;
  /** What the same words find on each tab, such as "12" or "500+". */
  counts: Partial<Record<Tab, string>>;
  choices: FilterChoices | null;
  pageNum: number;
  errors: Record<string, string>;
  isFiltered: boolean;
  canImport: boolean;
};
