import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Amount } from "./numbers.tsx";
import type { Colour } from "./plot.ts";

export type FigureRow = {
  id: string;
  label: string;
  /** Where the label leads. */
  to?: string;
  /** For a slice of a doughnut, or a bar of a single series. */
  colour?: Colour;
};

/** A column of numbers, which the chart draws. */
export type Series<Row> = {
  heading: string;
  /** Null is "no data". */
  value: (row: Row) => number | null;
  /** What the number opens, from the table and from the chart. */
  link?: (row: Row) => string | undefined;
  colour?: Colour;
  /** Left to the table, such as a denominator that would dwarf the other series. */
  isTableOnly?: boolean;
};

export type FigureData<Row> = {
  title: string;
  /** The heading of the labels' column. */
  rowHeading: string;
  rows: readonly Row[];
  series: readonly Series<Row>[];
  /** Further columns that are not plain numbers, such as a `Share`. */
  extras?: readonly { heading: string; cell: (row: Row) => ReactNode }[];
  decimals?: number;
};

export function FigureTable<Row extends FigureRow>({
  title,
  rowHeading,
  rows,
  series,
  extras = [],
  decimals,
}: FigureData<Row>): ReactElement {
  return (
    <table className="figure-table">
      <caption className="sr-only">{title}</caption>
      <thead>
        <tr>
          <th scope="col">{rowHeading}</th>
          {[...series, ...extras].map(({ heading }) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <th scope="row">
              {row.to ? (
                <Link to={row.to} className="link">
                  {row.label}
                </Link>
              ) : (
                row.label
              )}
            </th>
            {series.map(({ heading, value, link }) => (
              <td key={heading}>
                <Amount value={value(row)} decimals={decimals} to={link?.(row)} about={`${row.label}, ${heading}`} />
              </td>
            ))}
            {extras.map(({ heading, cell }) => (
              <td key={heading}>{cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
