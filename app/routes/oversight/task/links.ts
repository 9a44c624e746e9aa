import { addressWith } from "#app/components/address.ts";
import type { ItemFilters } from "#contract/oversight/tasks/endpoints.ts";

/** The task's list of documents, narrowed to those that a figure counts. */
export function documentsLink(id: string, filters: Partial<Record<keyof ItemFilters, string>> = {}): string {
  return addressWith({ pathname: "/assignmentDetail", search: "" }, { id, tab: "documents", ...filters }, "documents");
}
