import { Link } from "@remix-run/react";
import type { ReactElement } from "react";

export type Tab = { to: string; label: string; isCurrent: boolean };

/** Tabs are links, so they work without scripts and each has an address. */
export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): ReactElement {
  return (
    <nav aria-label={label} className="mb-4 flex flex-wrap border-b border-slate-200">
      {tabs.map(({ to, label: name, isCurrent }) => (
        <Link
          key={to}
          to={to}
          preventScrollReset
          aria-current={isCurrent ? "true" : undefined}
          className={`-mb-px mr-6 border-b-2 py-2 ${isCurrent ? "border-brand font-bold text-brand" : "border-transparent text-slate-700 hover:text-brand"}`}
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
