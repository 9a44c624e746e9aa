import type { ReturnRecord } from "#contract/endpoints/returns.ts";
import { DEFAULT_PAGE_SIZE } from "#contract/values/wire.ts";

/** `disagreements` are already worded, by `cellName`, so that the catalogue of notices need not be sent to the browser. */
export type Content = Omit<NonNullable<ReturnRecord["content"]>, "disagreements"> & {
  disagreements: Record<string, string>;
};

export type Heading = Omit<ReturnRecord, "content">;

export const NO_DIALOG = { dialog: undefined, row: undefined, remove: undefined };

/** The id of the form with the figures. */
export const FIGURES = "figures";

export function pageOfRow(place: number): number {
  return Math.ceil(place / DEFAULT_PAGE_SIZE);
}
