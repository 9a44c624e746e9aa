import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { asLeft } from "#app/islands/remembered-lists.ts";
import { Icon } from "./icon.tsx";
import { Outcome } from "./outcome.tsx";

type Props = {
  title: ReactNode;
  /** A line beneath the title. */
  lead?: ReactNode;
  back?: { to: string; label: string };
  /** At most one of these is the primary action. */
  actions?: ReactNode;
  children?: ReactNode;
};

/** The top of every screen: its title, its actions, and how the last post ended. */
export function Page({ title, lead, back, actions, children }: Props): ReactElement {
  return (
    <>
      {back && (
        <Link
          to={asLeft(back.to)}
          className="mb-1 inline-flex items-center text-sm text-brand hover:underline print:hidden"
        >
          <Icon name="back" size="h-4 w-4" />
          {back.label}
        </Link>
      )}
      <div className="mb-4 items-start justify-between md:flex">
        <div className="min-w-0">
          <h1 tabIndex={-1} className="text-xl font-bold leading-9 xl:text-2xl xl:leading-9">
            {title}
          </h1>
          {lead && <div className="mt-1 text-sm text-slate-600">{lead}</div>}
        </div>
        {actions && (
          <div className="mt-3 shrink-0 md:ml-6 md:mt-0 print:hidden">
            <div className="cluster">{actions}</div>
          </div>
        )}
      </div>
      <Outcome />
      {children}
    </>
  );
}
