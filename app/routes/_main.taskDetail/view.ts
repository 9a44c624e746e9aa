import type { ReturnRecord } from "#contract/endpoints/returns.ts";
import { cellName, FIGURE_COLUMNS, ITEMS } from "#contract/values/returns.ts";
import { DEFAULT_PAGE_SIZE } from "#contract/values/wire.ts";

/** `disagreements` are already worded, by `cellName`, so that the catalogue of notices need not be sent to the browser. */
export type Content = Omit<NonNullable<ReturnRecord["content"]>, "disagreements"> & {
  disagreements: Record<string, string>;
};

export type Heading = Omit<ReturnRecord, "content">;

export const NO_DIALOG = { dialog: undefined, row: undefined, remove: undefined };

/** The id of the form with the figures. */
export const FIGURES = "figures";

/** The dialog that asks before submitting. */
export const SUBMIT = "submit";

export const CELLS = ITEMS.flatMap((item) => FIGURE_COLUMNS.map((column) => cellName(item, column)));

/** The form's values in one line, by which to tell whether anything was typed. `cells` are in the order of `CELLS`. */
export function gistOf(
  cells: readonly (string | number)[],
  { contact, explanation }: Partial<Pick<Content, "contact" | "explanation">>,
): string {
  return [...cells, contact, explanation].join("|").replace(/\s+/g, " ");
}

export function pageOfRow(place: number): number {
  return Math.ceil(place / DEFAULT_PAGE_SIZE);
}
