import { type Notice, notice } from "#contract/notices.ts";
import {
  cellName,
  type FigureColumn,
  type Figures,
  figuresBy,
  type Item,
  LARGEST_FIGURE,
} from "#contract/reporting/returns/values.ts";
import { sumOfParts } from "./checks.ts";
import { countIn } from "./typed-values.ts";

type ByCell = (item: Item, column: FigureColumn) => string;

/** The table, from the form or a sheet alike. A blank cell is zero, and a blank total is added up. Faults are by `cellName`. */
export function readFigures(typedIn: ByCell, nameOf: ByCell): { figures: Figures; faults: Record<string, Notice> } {
  const faults: Record<string, Notice> = {};
  function read(item: Item, column: FigureColumn): number {
    const typed = typedIn(item, column);
    if (column === "total" && !typed.trim()) return sumOfParts((part) => read(item, part));
    const count = countIn(typed);
    if (count === undefined) {
      const cell = nameOf(item, column);
      faults[cellName(item, column)] = notice("return.badFigure", {
        cell,
        typed: shortened(typed),
        most: LARGEST_FIGURE,
      });
    }
    return count ?? 0;
  }
  return { figures: figuresBy(read), faults };
}

/** Enough of a cell to know it by in a message. */
export function shortened(typed: string): string {
  return typed.length > 40 ? `${typed.slice(0, 40)}…` : typed;
}
