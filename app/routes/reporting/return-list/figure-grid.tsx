import type { ReactElement, ReactNode } from "react";
import { FigureScroller } from "#app/components/chart/figure-scroller.tsx";
import { useT } from "#app/components/words.ts";
import {
  columnNames,
  FIGURE_COLUMNS,
  type FigureColumn,
  ITEMS,
  type Item,
  itemNames,
  returnWords,
} from "#contract/reporting/returns/values.ts";

/** A return's table of figures: an item to a row, a document type to a column. */
export function FigureGrid({ cell }: { cell: (item: Item, column: FigureColumn) => ReactNode }): ReactElement {
  const t = useT();
  return (
    <FigureScroller caption={t(returnWords.figures)}>
      <thead>
        <tr>
          <th scope="col">{t(returnWords.item)}</th>
          {FIGURE_COLUMNS.map((column) => (
            <th key={column} scope="col" className="w-[12%] min-w-20">
              {t(columnNames[column])}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ITEMS.map((item) => (
          <tr key={item} className="align-baseline">
            <th scope="row">{t(itemNames[item])}</th>
            {FIGURE_COLUMNS.map((column) => (
              <td key={column} className={column === "total" ? "bg-slate-50" : undefined}>
                {cell(item, column)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </FigureScroller>
  );
}
