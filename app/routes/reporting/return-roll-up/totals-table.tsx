import type { ReactElement, ReactNode } from "react";
import { FigureScroller } from "#app/components/chart/figure-scroller.tsx";
import { Amount } from "#app/components/chart/numbers.tsx";
import { useT } from "#app/components/words.ts";
import { type Figures, ITEMS, itemNames, returnWords } from "#contract/reporting/returns/values.ts";

export type TotalsRow = { id: string; name: ReactNode; standing: ReactNode; figures: Figures | null; to?: string };

type Props = { caption: string; headings: [name: string, standing: string]; rows: readonly TotalsRow[] };

/** Each item's total, for a unit or a government level to a row. */
export function TotalsTable({ caption, headings, rows }: Props): ReactElement {
  const t = useT();
  return (
    <FigureScroller caption={caption}>
      <thead>
        <tr className="align-bottom">
          {[...headings, ...ITEMS.map((item) => t(itemNames[item]))].map((heading) => (
            <th key={heading} scope="col" className="min-w-16 text-xs">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, standing, figures, to }) => (
          <tr key={id}>
            <th scope="row" className="w-1/5">
              {name}
            </th>
            <td>{standing}</td>
            {figures ? (
              ITEMS.map((item) => (
                <td key={item}>
                  <Amount value={figures[item].total} to={to} about={t(itemNames[item])} />
                </td>
              ))
            ) : (
              <td colSpan={ITEMS.length} className="bg-slate-50 text-left text-slate-600">
                {t(returnWords.notCounted)}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </FigureScroller>
  );
}
