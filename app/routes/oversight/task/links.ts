import { useLocation } from "@remix-run/react";
import { addressWith } from "#app/components/address.ts";
import type { ItemFilters } from "#contract/oversight/tasks/endpoints.ts";
import { documentLink } from "#contract/review/documents/values.ts";

/** The task's list of documents, narrowed to those that a figure counts. */
export function documentsLink(id: string, filters: Partial<Record<keyof ItemFilters, string>> = {}): string {
  return addressWith({ pathname: "/assignmentDetail", search: "" }, { id, tab: "documents", ...filters }, "documents");
}

/** A document's address that carries this list's own query, by which `DocumentPage` leads back to the list. */
export function useDocumentLink(): (documentId: string) => string {
  const task = new URLSearchParams({ task: useLocation().search.slice(1) });
  return (documentId) => `${documentLink(documentId)}&${task}`;
}
