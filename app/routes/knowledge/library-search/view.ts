import type { ArticleHit, StatuteSummary } from "#contract/common/statutes/endpoints.ts";
import type { CaseHit } from "#contract/knowledge/library/case-endpoints.ts";
import type { DocumentHit, FilterChoices, StandardHit } from "#contract/knowledge/library/search-endpoints.ts";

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
