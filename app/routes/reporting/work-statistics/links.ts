import { useLocation } from "@remix-run/react";
import { addressWith } from "#app/components/address.ts";
import type { WorkQuery } from "#contract/reporting/work-statistics/endpoints.ts";

/** The address of the records behind a number. Its `from` is this page's query, for the way back. */
export function useRecordsLink(): (query: WorkQuery) => string {
  const from = useLocation().search.slice(1) || undefined;
  return (query) => addressWith({ pathname: "/statisticDetail", search: "" }, { ...query, from });
}
