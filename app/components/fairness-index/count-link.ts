import { addressWith } from "#app/components/address.ts";
import type { RegionIndex } from "#contract/reporting/fairness-index/endpoints.ts";
import { WHOLE_COUNTRY } from "#contract/reporting/fairness-index/values.ts";
import type { IndexedCount } from "#contract/reporting/measure-counts/values.ts";

type Subject = Pick<RegionIndex, "path" | "period">;

/** The parameters that name an index's region and period. */
function filtersOf({ path, period }: Subject): { region: string; year: number; quarter?: number } {
  const region = path[path.length - 1]?.code ?? WHOLE_COUNTRY;
  return { region, year: period.year, quarter: period.quarter ?? undefined };
}

export function standingLink(subject: Subject): string {
  return addressWith({ pathname: "/idxReports", search: "?tab=standing" }, filtersOf(subject));
}

/** The address of the list behind a count, in the index's own region and period unless others are named. */
export type CountLink = (count: IndexedCount | "orders" | "units", other?: Partial<Subject>) => string;

/** For figures that follow the records. The list is of today's, so it would not match a frozen report. */
export function countLinkOf(subject: Subject): CountLink {
  return (count, other) => {
    const filters = filtersOf({ ...subject, ...other });
    return count === "orders" || count === "units"
      ? addressWith({ pathname: `/idxReports/${count}`, search: "" }, filters)
      : addressWith({ pathname: "/idxReports/documents", search: "" }, { ...filters, count });
  };
}
