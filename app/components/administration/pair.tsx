import type { ReactElement, ReactNode } from "react";

/** A table's cell with a quieter second line. */
export function Pair({ note, children }: { note: string | null | undefined; children: ReactNode }): ReactElement {
  return (
    <>
      {children}
      {note && <p className="text-slate-600">{note}</p>}
    </>
  );
}
