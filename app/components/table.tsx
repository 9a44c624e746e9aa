import type { ReactElement, ReactNode } from "react";

export type Column<Row> = { heading: string; cell: (row: Row) => ReactNode; className?: string };

type Props<Row> = { caption: string; columns: readonly Column<Row>[]; rows: readonly Row[] };

/** The first column names its row. On a narrow screen the table scrolls sideways, by keyboard too. */
export function Table<Row extends { id: string }>({ caption, columns, rows }: Props<Row>): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <section aria-label={caption} tabIndex={0} className="scroller">
      <table className="list-table">
        <caption className="sr-only">{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ heading }) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {columns.map(({ heading, cell, className }, index) => {
                const Cell = index === 0 ? "th" : "td";
                return (
                  <Cell key={heading} scope={index === 0 ? "row" : undefined} className={className}>
                    {cell(row)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
