import type { ReactElement } from "react";
import { dayOf, officialDate } from "#contract/common/calendar.ts";
import type { Passage } from "#contract/reporting/reports/endpoints.ts";

/** A report's text as its PDF prints it. It belongs directly in a `.document`. */
export function Passages({ passages }: { passages: readonly Passage[] }): ReactElement {
  return (
    <>
      {passages.map((passage, index) => (
        <Printed key={index} passage={passage} />
      ))}
    </>
  );
}

export function Signature({ issuer, at }: { issuer: string; at: string }): ReactElement {
  return (
    <div className="mr-[2em] mt-8 text-right">
      {issuer}
      <br />
      {officialDate(dayOf(at))}
    </div>
  );
}

function Printed({ passage }: { passage: Passage }): ReactElement {
  switch (passage.type) {
    case "table":
      return <FigureTable {...passage} />;
    case "section":
      return <h3 className="document-heading indent-[2em]">{passage.text}</h3>;
    case "item":
      return <p className="font-bold">{passage.text}</p>;
    case "flush":
      return <div>{passage.text}</div>;
    case "note":
      return <div className="mt-4 text-sm text-slate-600">{passage.text}</div>;
    case "body":
      return <p>{passage.text}</p>;
  }
}

function FigureTable({ caption, header, rows }: Extract<Passage, { type: "table" }>): ReactElement {
  const cell = "border border-slate-400 px-2 py-1";
  return (
    <table className="table-fixed text-center tabular-nums">
      {caption && <caption className="pb-1 font-bold">{caption}</caption>}
      <thead>
        <tr className="bg-slate-50">
          {header.map((heading, column) => (
            <th key={column} scope="col" className={cell}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...counts], index) => (
          <tr key={index}>
            <th scope="row" className={`${cell} text-left font-normal`}>
              {name}
            </th>
            {counts.map((count, column) => (
              <td key={column}>{count}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
