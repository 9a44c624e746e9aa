import { type FormEvent, useState } from "react";
import { cellName, ITEMS, type Item, PARTS } from "#contract/reporting/returns/values.ts";

/** By item. It is null while a cell of the row is not a plain number, which only the service can read. */
export type TypedTotals = Partial<Record<Item, number | null>>;

/** With scripts, a row's total follows its cells as they are typed. Without them it does when the form is saved. */
export function useTypedTotals(): [TypedTotals, (event: FormEvent) => void] {
  const [totals, setTotals] = useState<TypedTotals>({});
  function follow({ target }: FormEvent): void {
    if (!(target instanceof HTMLInputElement) || !target.form) return;
    const item = ITEMS.find((each) => PARTS.some((column) => cellName(each, column) === target.name));
    if (!item) return;
    const form = new FormData(target.form);
    const cells = PARTS.map((column) =>
      String(form.get(cellName(item, column)))
        .normalize("NFKC")
        .trim(),
    );
    const total = cells.every((cell) => /^\d*$/.test(cell)) ? cells.reduce((sum, cell) => sum + Number(cell), 0) : null;
    setTotals((before) => ({ ...before, [item]: total }));
  }
  return [totals, follow];
}
