import { type ReactElement, type ReactNode, useId } from "react";

/** One titled part of a settings screen. */
export function Card({ title, lead, children }: { title: string; lead?: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card mb-4 p-5">
      <h2 id={id} className="text-lg font-bold">
        {title}
      </h2>
      {lead && <p className="text-sm text-slate-600">{lead}</p>}
      <div className="mt-3">{children}</div>
    </section>
  );
}
