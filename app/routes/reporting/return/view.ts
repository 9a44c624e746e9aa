import { addressWith } from "#app/components/address.ts";
import { DEFAULT_PAGE_SIZE } from "#contract/common/wire.ts";
import type { ReturnRecord } from "#contract/reporting/returns/endpoints.ts";
import { cellName, ITEMS, PARTS } from "#contract/reporting/returns/values.ts";

/** `disagreements` are already worded, by `cellName`, so that the catalogue of notices need not be sent to the browser. */
export type Content = Omit<NonNullable<ReturnRecord["content"]>, "disagreements"> & {
  disagreements: Record<string, string>;
};

export type Heading = Omit<ReturnRecord, "content">;

export const NO_DIALOG = { dialog: undefined, row: undefined, remove: undefined };

/** The id of the form with the figures. */
export const FIGURES = "figures";

/** The id of the ledger's section. */
export const LEDGER = "ledger";

/** The dialog that asks before submitting. */
export const SUBMIT = "submit";

/** The dialog that takes a sheet, and its form. */
export const UPLOAD = "upload";

/** The cells that are typed. A total is not. */
export const CELLS = ITEMS.flatMap((item) => PARTS.map((column) => cellName(item, column)));

/** The form's values in one line, by which to tell whether anything was typed. `cells` are in the order of `CELLS`. */
export function gistOf(
  cells: readonly (string | number)[],
  { contact, explanation }: Partial<Pick<Content, "contact" | "explanation">>,
): string {
  return [...cells, contact, explanation].join("|").replace(/\s+/g, " ");
}

/** Where a `LeavingButton` leads. `next` is its part of the query: a dialog, or another page of the ledger. */
export function addressOfNext(here: { pathname: string; search: string }, next: string): string {
  const changes = Object.fromEntries(new URLSearchParams(next));
  return addressWith(here, { ...NO_DIALOG, ...changes }, changes.pageNum && LEDGER);
}

export function pageOfRow(place: number): number {
  return Math.ceil(place / DEFAULT_PAGE_SIZE);
}
