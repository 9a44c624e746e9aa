import { addressWith } from "#app/components/address.ts";
import type { WorkQuery } from "#contract/endpoints/statistics.ts";

export function recordsLink(query: WorkQuery): string {
  return addressWith({ pathname: "/statisticDetail", search: "" }, query);
}
